"""Finding players: invitations, calls, Play now, a time to play, and seats that change hands."""
