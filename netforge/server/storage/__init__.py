"""The database. Each function that takes a connection is part of one transaction."""
