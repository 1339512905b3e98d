"""Opening a table and filling it."""
