"""Puzzles: endless, private, and made from seeds."""
