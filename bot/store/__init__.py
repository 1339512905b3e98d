"""Locks, commits and deadlines for everything that is stored. Nothing here imports discord."""
