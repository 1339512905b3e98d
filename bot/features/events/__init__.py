"""Club nights, tournaments and leagues: making one, its card, and its organisers' menu."""
