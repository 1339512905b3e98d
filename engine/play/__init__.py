"""Playing hands and matches of any registered game."""
