"""What a table notes only in order to tell it."""
