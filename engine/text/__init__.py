"""Tiles, moves and JSON as text: reading what people type, and writing it back."""
