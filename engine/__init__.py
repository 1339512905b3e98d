"""The game: no I/O, no clock, no Discord and no words for people."""
