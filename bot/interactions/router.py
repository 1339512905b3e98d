"""Every button, menu and form comes through here, by the verb in its `custom_id`."""

import inspect
from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

from bot.interactions.call import Call
from bot.interactions.membership import ACTIVITY_ARGUMENTS, check_tap
from bot.refusal import Refusal
from bot.ui.blocks import ID_VERSION

Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_HANDLERS: dict[str, tuple[Handler, list[type]]] = {}
_ABOUT_AN_ACTIVITY: set[str] = set()


def button(verb: str) -> Callable[[H], H]:
    """The handler takes the call, then the id's arguments, each annotated `int` (never negative) or `str`."""

    def register(handler: H) -> H:
        assert verb not in _HANDLERS, verb
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        _HANDLERS[verb] = (handler, [parameter.annotation for parameter in parameters])
        if parameters and parameters[0].name in ACTIVITY_ARGUMENTS:
            _ABOUT_AN_ACTIVITY.add(verb)
        return handler

    return register


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and int(text) < 2**63):
        raise Refusal("unknown-button")
    return int(text)


async def route(call: Call, identity: str) -> None:
    version, _, rest = identity.partition(":")
    verb, *texts = rest.split(":")
    handler, kinds = _HANDLERS.get(verb, (None, []))
    if version != ID_VERSION or handler is None or len(texts) != len(kinds):
        raise Refusal("unknown-button")
    if verb in _ABOUT_AN_ACTIVITY:
        await check_tap(call, verb, whole_number(texts[0]))
    await handler(
        call, *(whole_number(text) if kind is int else text for kind, text in zip(kinds, texts, strict=True))
    )
