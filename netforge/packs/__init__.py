"""Reading and writing packs."""
