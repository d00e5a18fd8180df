"""Each function of this package that takes a connection is part of one transaction."""
