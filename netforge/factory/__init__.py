"""Making puzzles in quantity: series, dailies and the pools that work on them."""
