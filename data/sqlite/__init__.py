"""The SQLite file itself: opening, migrating, copying and scrubbing it."""
