import asyncio
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from bot.interactions import router
from bot.refusal import Refusal
from bot.ui.blocks import custom_id

NUMBER = st.integers(0, 2**63 - 1)
WORD = st.text(st.characters(exclude_characters=":"), max_size=8)
ODD = (
    st.sampled_from(["", "0", "1", "7", "-1", "²", "٣", "1.5", "9" * 18, "9" * 30, "5m", "left", "changsha"])
    | WORD
)


def routed(identity):
    """The arguments that a handler of a number and a word is given."""
    heard = []

    async def handler(call, number: int, word: str):
        heard.append((number, word))

    with patch.dict(router._HANDLERS):
        router.button("probe")(handler)
        asyncio.run(router.route(None, identity))
    return heard


@given(NUMBER, WORD)
def test_an_id_reads_back(number, word):
    assert routed(custom_id("probe", number, word)) == [(number, word)]


@given(st.sampled_from(["1:probe", "2:probe", "1:", ""]), st.lists(ODD, max_size=3))
def test_any_id_gives_arguments_or_a_refusal(start, parts):
    try:
        assert routed(":".join([start, *parts])) == [(int(parts[0]), parts[1])]
    except Refusal as refusal:
        assert refusal.code == "unknown-button"


async def test_no_handler_fails_on_odd_arguments(club):
    """The fixture fails the test if the bot logs an error."""
    drawn = []

    @given(st.lists(ODD, min_size=8, max_size=8))
    def draw(parts):
        drawn.append(parts)

    draw()
    help_screens = {}
    for at, (verb, (_, kinds)) in enumerate(sorted(router._HANDLERS.items())):
        # Each person stays under the limit on taps.
        if at // 5 not in help_screens:
            person = club.person(f"Boss {at}", manager=True)
            help_screens[at // 5] = person, await person.command("help")
        person, screen = help_screens[at // 5]
        value, *parts = drawn[-1 - at % len(drawn)]
        arguments = [len(part) if kind is int else part for kind, part in zip(kinds, parts, strict=False)]
        reply = await person.forge(screen, custom_id(verb, *arguments)[:100], value)
        assert "went wrong" not in getattr(reply, "text", ""), verb
