"""The bot, unchanged, against simcord's imitation of Discord. Needs the `demo` extra."""
