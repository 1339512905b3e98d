"""The daily hand: its dates and walls, each person's try, and a server's boards."""
