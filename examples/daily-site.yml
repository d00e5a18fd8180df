# Publishes netforge's daily puzzles with GitHub Pages. Copy it to .github/workflows/, then:
#
# 1. Set LAUNCH_DATE and SITE_TITLE below.
# 2. Add a repository variable NETFORGE_GIT_URL: the git URL of your copy of netforge, best with
#    @ and a tag or commit on the end.
# 3. Add a repository secret NETFORGE_SALT: any long random text. Keep a copy, and never change
#    it, since every day's puzzles follow from it.
# 4. Under Settings > Pages, choose GitHub Actions as the source.

name: Daily puzzles

on:
  schedule:
    - cron: "17 6 * * *" # UTC. Tomorrow first begins at 10:00, in UTC+14.
  workflow_dispatch:

env:
  # A runner starts empty, so every run makes all the days since this one. They come out the same.
  LAUNCH_DATE: "2026-05-26"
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
        run: pip install "git+${NETFORGE_GIT_URL:?set this repository variable to the git URL of netforge}"

      - name: Make the puzzles
        env:
          NETFORGE_SALT: ${{ secrets.NETFORGE_SALT }} # without this, the series is the public one
        run: |
          last_day=$(date --utc --date "+$DAYS_AHEAD days" +%F)
          netforge daily --from "$LAUNCH_DATE" --to "$last_day" \
            --format html --title "$SITE_TITLE" --midnight "$MIDNIGHT" -o site/

      - name: Verify them
        run: netforge verify site/

      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

      - id: deploy
        uses: actions/deploy-pages@v4
