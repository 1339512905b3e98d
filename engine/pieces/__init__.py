"""Tiles, melds and actions: what everything else is made of."""
