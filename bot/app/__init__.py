"""The running bot: its process, its connection to Discord and its health."""
