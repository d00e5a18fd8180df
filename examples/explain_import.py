"""Grade a puzzle from puzz.link, and print the way through it."""

import netforge

puzzle = netforge.solve("https://puzz.link/p?hashi/3/3/3g2i1h", explain=True)
print(f"{puzzle['solutions']} solution, {puzzle['difficulty']['level']}")
for step in puzzle["steps"]:
    print(f"{step['place']}: {step['reason']}")
