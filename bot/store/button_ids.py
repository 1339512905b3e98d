"""A button's id. It is here, below `bot/ui`, because a stored letter holds the ids of its buttons."""

ID_VERSION = "1"


def custom_id(verb: str, *arguments: str | int) -> str:
    """All that a tap means is in its id, so buttons outlive the process that posted them."""
    return ":".join((ID_VERSION, verb, *map(str, arguments)))
