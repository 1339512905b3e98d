"""Brings each message to what it should show, within Discord's limits."""
