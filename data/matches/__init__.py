"""Finished matches, who played them, and how they were rated."""
