"""Web and Hashi: one puzzle on two graphs. Numbered nodes are to be joined into one group."""
