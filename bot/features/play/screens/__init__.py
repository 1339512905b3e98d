"""What a table in play shows: the panel, the board, the settlement, and their menus."""
