"""Finding a table's players: calls, invitations, set times, the ready check, and seats that change hands."""
