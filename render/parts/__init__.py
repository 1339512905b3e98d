"""What several pictures are put together from."""
