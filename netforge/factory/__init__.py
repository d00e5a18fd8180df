"""Making puzzles in quantity, and judging them: series, dailies, workers and checks."""
