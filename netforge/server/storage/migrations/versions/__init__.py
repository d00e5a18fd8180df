"""Each version of the schema has a module here."""
