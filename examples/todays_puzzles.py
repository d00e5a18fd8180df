"""Make a day's set, and write it as a sheet to print and a page to play."""

import netforge

puzzles = list(netforge.daily("2026-05-26"))
for puzzle in puzzles:
    print(puzzle["kind"], puzzle["difficulty"]["level"], f"par {puzzle['par']['seconds']} s")

netforge.write(puzzles, "daily.svg")  # the answers go to daily.solutions.svg
netforge.write(puzzles, "daily.html", title="Tuesday's puzzles")
