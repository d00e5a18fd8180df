# Publishes the puzzles of netforge.toml every day with GitHub Pages. To set it up:
#
# 1. Add a repository variable NETFORGE_GIT_URL: the git URL of your copy of netforge, with @ and a
#    tag or commit on the end. Change it to upgrade. If that copy is private, also add a repository
#    secret NETFORGE_GIT_TOKEN: a token that may read its contents.
# 2. Add a repository secret NETFORGE_SALT: any long random text. Keep a copy, and never change
#    it, since every day's puzzles follow from it.
# 3. Under Settings > Pages, choose GitHub Actions as the source.

name: Daily puzzles

on:
  schedule:
    - cron: "17 6 * * *" # UTC. Tomorrow first begins at 10:00, in UTC+14.
  workflow_dispatch:

env:
  # A run with no cache makes all the days since this one again. They come out the same, as long
  # as the rows and the model in netforge.toml stay the same.
  LAUNCH_DATE: "@TODAY@"
  # Publishing ahead covers a late run, but anyone can read those days early.
  DAYS_AHEAD: "1"

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5

      - id: python
        uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Name the wheels' cache
        id: wheels-name
        env:
          BUILD: ${{ vars.NETFORGE_GIT_URL }} ${{ steps.python.outputs.python-version }} ${{ runner.arch }}
        run: echo "name=wheels-$(sha256sum <<<"$BUILD" | cut -c1-16)" >>"$GITHUB_OUTPUT"

      - id: wheels
        uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/wheels
          key: ${{ steps.wheels-name.outputs.name }}

      - name: Build netforge
        if: steps.wheels.outputs.cache-hit != 'true'
        env:
          NETFORGE_REQUIRE_COMPILED: "1" # or a failed compilation would leave a slow wheel in the cache
          NETFORGE_GIT_URL: ${{ vars.NETFORGE_GIT_URL }}
          NETFORGE_GIT_TOKEN: ${{ secrets.NETFORGE_GIT_TOKEN }}
          # git asks for the token only if it is needed, so it is in no URL and no log.
          GIT_CONFIG_COUNT: "1"
          GIT_CONFIG_KEY_0: credential.helper
          GIT_CONFIG_VALUE_0: '!f() { echo username=x-access-token; echo "password=$NETFORGE_GIT_TOKEN"; }; f'
        run: |
          pip wheel --wheel-dir "$RUNNER_TEMP/wheels" \
            "git+${NETFORGE_GIT_URL:?set this repository variable to the git URL of netforge}"

      - name: Install netforge
        run: pip install --no-index "$RUNNER_TEMP"/wheels/*.whl

      - name: Name the site's cache
        id: site-name
        run: |
          settings="$(netforge --version) $LAUNCH_DATE $(cat netforge.toml)"
          echo "name=site-$(sha256sum <<<"$settings" | cut -c1-16)" >>"$GITHUB_OUTPUT"

      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/site
          key: ${{ steps.site-name.outputs.name }}-${{ github.run_id }}
          restore-keys: ${{ steps.site-name.outputs.name }}-

      - name: Make the puzzles
        env:
          NETFORGE_SALT: ${{ secrets.NETFORGE_SALT }} # without this, the series is the public one
        run: |
          last_day=$(date --utc --date "+$DAYS_AHEAD days" +%F)
          # The last cached day is made again, which would show a changed salt.
          first_day=$LAUNCH_DATE
          for pack in "$RUNNER_TEMP"/site/????-??-??.json; do
            day=$(basename "$pack" .json)
            if [[ -f $pack && ! $day > $last_day ]]; then first_day=$day; fi
          done
          netforge daily --calendar netforge.toml --from "$first_day" --to "$last_day" \
            -o "$RUNNER_TEMP/site/"

      - name: Verify them
        run: netforge verify "$RUNNER_TEMP/site/"

      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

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
