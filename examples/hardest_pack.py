"""Keep the ten highest-scoring of 200 hard Hashi, and check the pack that they make."""

import netforge

candidates = netforge.generate("hashi", size=10, level="hard", count=200, seed="example")
ranked = sorted(candidates, key=lambda puzzle: puzzle["difficulty"]["score"])
netforge.write(ranked[-10:], "hardest.json")

report = netforge.verify("hardest.json")
print("sound" if report.ok else report.problems, sum(row.sound for row in report.rows))
