"""A factory for Net, Web and Hashi puzzles that need no guessing."""
