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

UNNUMBERED = 1000  # the need of a `?`: so large that it is never full
USUAL_BRIDGES = 2
MOST_BRIDGES = 4  # on one line, in any puzzle
NO_LINE = -1
