"""A table's clocks, and when each player may be called or waited for."""
