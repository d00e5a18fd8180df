"""These are Alembic's scripts. A released one never changes: add another to versions/."""
