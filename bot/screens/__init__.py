"""A view in, a Discord message out. Screens are plain values, and send nothing."""
