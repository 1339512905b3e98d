"""Discord's limits, for a screen that no test sends."""

from bot.delivery.wire import Parcel, params_of
from tests.support import limits


def check_screen(screen):
    """Returns all its text. No picture is drawn."""
    payload = params_of(Parcel(screen, {}, {})).payload
    payload["attachments"] = [{"id": str(n), "filename": file.name} for n, file in enumerate(screen.files)]
    limits.check_message(payload, [1] * len(screen.files))
    return "\n".join(part["content"] for part in screen.spell() if "content" in part)
