"""How to play Yongfeng well. No rule is decided here."""
