"""All that is derived from finished matches, and can be made again from them."""
