"""Makes the files in `render/assets`: `python -m render.art`. Nothing here runs in the bot."""
