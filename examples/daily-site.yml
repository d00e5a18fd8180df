# Publishes netforge's daily puzzles with GitHub Pages. Copy it to .github/workflows/, then:
#
# 1. Set LAUNCH_DATE and SITE_TITLE below.
# 2. Add a repository variable NETFORGE_GIT_URL: the git URL of your copy of netforge, best with
#    @ and a tag or commit on the end. If that copy is private, also add a repository secret
#    NETFORGE_GIT_TOKEN: a token that may read its contents.
# 3. Add a repository secret NETFORGE_SALT: any long random text. Keep a copy, and never change
#    it, since every day's puzzles follow from it.
# 4. Under Settings > Pages, choose GitHub Actions as the source.

name: Daily puzzles

on:
  schedule:
    - cron: "17 6 * * *" # UTC. Tomorrow first begins at 10:00, in UTC+14.
  workflow_dispatch:

env:
  # A run with no cache makes all the days since this one again. They come out the same, as long
  # as PUZZLES stays the same: without --model, a newer netforge would change every day's par.
  LAUNCH_DATE: "2026-05-26"
  PUZZLES: --deep --model 2
  SITE_TITLE: Daily puzzles
  # Publishing ahead covers a late run, but anyone can read those days early.
  DAYS_AHEAD: "1"
  MIDNIGHT: utc # or local, for each visitor's own

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Install netforge
        env:
          NETFORGE_GIT_URL: ${{ vars.NETFORGE_GIT_URL }}
          NETFORGE_GIT_TOKEN: ${{ secrets.NETFORGE_GIT_TOKEN }}
          # git asks for the token only if it is needed, so it is in no URL and no log.
          GIT_CONFIG_COUNT: "1"
          GIT_CONFIG_KEY_0: credential.helper
          GIT_CONFIG_VALUE_0: '!f() { echo username=x-access-token; echo "password=$NETFORGE_GIT_TOKEN"; }; f'
        run: pip install "git+${NETFORGE_GIT_URL:?set this repository variable to the git URL of netforge}"

      - name: Name the cache
        id: cache
        run: |
          settings="$(pip freeze | grep -i ^netforge) $LAUNCH_DATE $PUZZLES $SITE_TITLE $MIDNIGHT"
          echo "name=site-$(sha256sum <<<"$settings" | cut -c1-16)" >>"$GITHUB_OUTPUT"

      - uses: actions/cache@v5
        with:
          path: site
          key: ${{ steps.cache.outputs.name }}-${{ github.run_id }}
          restore-keys: ${{ steps.cache.outputs.name }}-

      - name: Make the puzzles
        env:
          NETFORGE_SALT: ${{ secrets.NETFORGE_SALT }} # without this, the series is the public one
        run: |
          last_day=$(date --utc --date "+$DAYS_AHEAD days" +%F)
          # The last cached day is made again, which would show a changed salt.
          first_day=$LAUNCH_DATE
          for pack in site/????-??-??.json; do
            day=$(basename "$pack" .json)
            if [[ -f $pack && ! $day > $last_day ]]; then first_day=$day; fi
          done
          read -ra puzzles <<<"$PUZZLES"
          netforge daily --from "$first_day" --to "$last_day" "${puzzles[@]}" \
            --format html --title "$SITE_TITLE" --midnight "$MIDNIGHT" -o site/

      - name: Verify them
        run: netforge verify site/

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

      - id: deploy
        uses: actions/deploy-pages@v5

  # GitHub switches off a public repository's schedule after 60 days with no activity.
  stay-scheduled:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5

      - name: Commit if nobody has for 45 days
        run: |
          if [[ -z $(git log -1 --since="45 days ago" --format=%h) ]]; then
            git -c user.name="github-actions[bot]" \
              -c user.email="github-actions[bot]@users.noreply.github.com" \
              commit --allow-empty -m "Keep the daily schedule on"
            git push
          fi
