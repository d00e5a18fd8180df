"""Hashi, also called Bridges: islands on a grid, to be joined by bridges that never cross."""
