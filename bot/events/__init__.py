"""The rules of club nights, tournaments and leagues. Nothing here talks to Discord."""
