"""What every kind of puzzle is built from. Nothing here knows any one kind."""
