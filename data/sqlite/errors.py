"""Why storage says no."""


class DatabaseRefused(Exception):
    """A file that must not be used, and was left as it is. The text is one sentence for the operator."""


class StorageFailed(Exception):
    """The disk is full, locked or failing. Nothing was written, and the same call may work later."""
