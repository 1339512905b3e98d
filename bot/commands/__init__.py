"""Slash commands and buttons. They are thin, and each module registers its own when it is imported."""

from bot.commands import lobby, new, orders, panel, play, settings, tables

__all__ = ["lobby", "new", "orders", "panel", "play", "settings", "tables"]
