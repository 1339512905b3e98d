"""Pixels: the palette, the canvas, lettering, tiles and PNG."""
