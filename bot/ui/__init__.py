"""What every screen is made of: blocks, names, and the game in each reader's words."""
