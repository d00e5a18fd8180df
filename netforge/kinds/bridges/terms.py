"""The engine's words, and its constants.

node      a knot or an island
line      two nodes that could be joined
count     how many threads or bridges a line takes
options   the counts that a line may still take, as a mask: bit k for count k
open      a line with more than one option
need      the sum that a node's lines must come to
group     nodes joined by lines that are known to be in use
"""

RULES = ("fill", "full", "crossing", "island", "lifeline")
FILL, FULL, CROSSING, ISLAND, LIFELINE = range(len(RULES))
MEDIUM_RULES = RULES[ISLAND:]

UNNUMBERED = 1000  # the need of a `?`: so large that it is never full
USUAL_BRIDGES = 2
MOST_BRIDGES = 4  # on one line, in any puzzle
NO_LINE = -1

# For solvers/verdicts.py. The fields of the largest hub, 24 of 2 bits, end where the need begins.
NEED_AT, CACHE_BITS = 48, 13
FILLS_AT, FULLS_AT, FIRST_AT, BROKEN = 48, 53, 58, 63

SHORTEST_SIDE, LONGEST_SIDE = 3, 100  # of a generated Hashi
MOST_RINGS = 12
FEWEST_SPOKES, MOST_SPOKES = 3, 24
DEEP_BEHIND = 70  # the least percentage of a deep puzzle's lines that its first stall leaves open
