"""A table in play: the panel, the board, moves, standing orders and votes."""
