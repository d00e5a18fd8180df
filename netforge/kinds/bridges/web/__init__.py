"""Web: knots on rings and spokes, to be joined by threads."""
