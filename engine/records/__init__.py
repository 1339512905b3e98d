"""Hands as lines of JSON: finished ones to check, and written ones to settle."""
