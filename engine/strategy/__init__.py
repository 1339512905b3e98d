"""What a game tells computer players and teachers, beyond its rules."""
