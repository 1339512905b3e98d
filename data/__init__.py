"""Storage: one SQLite file."""
