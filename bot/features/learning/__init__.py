"""Help, lessons, the rule book, and settling a hand played with real tiles."""
