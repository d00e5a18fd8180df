"""This package holds what the generators of Web and Hashi share."""
