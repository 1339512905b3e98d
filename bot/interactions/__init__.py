"""Hearing a tap or a command, and handing it to a feature's handler."""
