"""The generator's solver for the square grid, which applies a rule to 64 tiles at once.

docs/performance.md lists what it gains.
"""
