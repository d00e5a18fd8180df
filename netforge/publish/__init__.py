"""Puzzles in every format, to standard output, a file or a folder."""
