"""The errors that Discord answers with."""

_ERRORS = {
    10003: (404, "Unknown Channel"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10013: (404, "Unknown User"),
    10014: (404, "Unknown Emoji"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30008: (400, "Maximum number of emojis reached"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached."),
    40060: (400, "Interaction has already been acknowledged."),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50024: (400, "Cannot execute action on this channel type"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50240: (400, "You cannot remove this app's Entry Point command in a bulk update operation."),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160005: (403, "Thread is locked"),
}


class Refusal(Exception):
    """An error by Discord's code, or by HTTP status alone. `fields` join the body."""

    def __init__(self, code=0, *, status=None, headers=None, **fields):
        usual_status, message = _ERRORS.get(code, (400, f"{status}: Refused"))
        self.status = status or usual_status
        self.headers = headers or {}
        self.body = {"code": code, "message": message, **fields}


def invalid(reason):
    """A form that went out of date on its way, as can happen to a correct bot."""
    return Refusal(50035, errors={"body": {"_errors": [{"code": "INVALID", "message": reason}]}})


class Malformed(Exception):
    """A request that no correct bot sends. It is refused as invalid, and noted as a complaint."""


def require(condition, reason):
    if not condition:
        raise Malformed(reason)


def require_limits(check, *arguments):
    try:
        check(*arguments)
    except AssertionError as broken:
        raise Malformed(str(broken)) from None
