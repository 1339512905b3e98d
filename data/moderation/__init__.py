"""What a server's managers have decided about people, and the log of all that they did."""
