"""Runs tables: seats, commits, deadlines and computer players. Nothing here knows Discord."""
