"""How to play Changsha well. No rule is decided here."""
