"""What is true of puzzles that already exist: verifying and solving."""
