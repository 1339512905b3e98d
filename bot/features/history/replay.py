"""A finished hand, one move at a time, from one seat's side or with all hands open."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from bot.features.history.screens import Shelf, player_name
from bot.ui.arrows import Way, arrow
from bot.ui.blocks import (
    MOST_CHOICES,
    MOST_TEXT,
    Block,
    Button,
    Choice,
    Colour,
    Menu,
    Picture,
    Row,
    Screen,
    Text,
    custom_id,
)
from bot.ui.names import in_text, shorten
from bot.ui.pictures import board_picture, hand_picture, settlement_pictures
from bot.ui.story import tell
from bot.ui.sums import result_lines
from bot.ui.transcript import table_lines
from bot.ui.voice import Voice, small
from data.matches.history import Entry
from engine.model.view import Deed, Move, View
from engine.play.hand import Hand
from engine.settlement import Result

ALL_OPEN = 9
"""In place of a seat's number."""

_DRAWS = (Deed.DREW, Deed.REPLACED)
_ROUTINE = (*_DRAWS, Deed.DISCARDED, Deed.PAID, Deed.PASSED_LAST)
_DISCARDS_TO_A_LANDMARK = 8
_HEADING_ROOM = 100


@dataclass(frozen=True)
class Replay:
    entry: Entry
    hand: Hand
    side: int
    """A seat, or `ALL_OPEN`."""
    shelf: Shelf

    @cached_property
    def story(self) -> list[Move]:
        if self.side != ALL_OPEN:
            return self.hand.story(self.side)
        told = [self.hand.story(seat) for seat in range(len(self.hand.scores))]
        return [told[move.seat or 0][line] for line, move in enumerate(told[0])]

    @cached_property
    def stops(self) -> list[int]:
        """After how many lines of the story there is something new to see. All sides count lines alike."""
        return [
            lines
            for lines, move in enumerate(self.story, 1)
            if move.deed is not Deed.STAKED and (move.tiles or move.deed not in _DRAWS)
        ]


def replay_screen(say: Voice, replay: Replay, lines: int, reader: int) -> Screen:
    """The hand as it stood after `lines` of its story, or at the nearest stop before that."""
    match, number, stops = replay.entry.match, replay.hand.number, replay.stops
    index = max(0, bisect_right(stops, lines) - 1)
    lines = stops[index]
    names = [player_name(say, match, match.holder(seat, number)) for seat in range(len(match.scores))]
    own = next((seat for seat in range(len(names)) if match.holder(seat, number).user_id == reader), None)
    where = (match.id, *replay.shelf, number)

    def step(way: Way, to: int) -> Button:
        to = min(max(to, 0), len(stops) - 1)
        colour = Colour.BLUE if way == "on" else Colour.GREY
        return Button(
            arrow(say, way), custom_id("replay", *where, replay.side, stops[to], way), colour, to != index
        )

    sides = [(ALL_OPEN, say("replay-all-open"))]
    sides += [(seat, say("replay-side", name=shorten(name))) for seat, name in enumerate(names)]
    buttons = [
        Button(say("button-to-match"), custom_id("past-match", match.id, *replay.shelf)),
        Button(say("button-record"), custom_id("record-hand", match.id, number)),
    ]
    if number < replay.entry.hands:
        following = custom_id("replay", match.id, *replay.shelf, number + 1, replay.side, 0, "hand")
        buttons.append(Button(say("picture-hand", number=number + 1), following))
    heading = say("replay-heading", code=match.code, hand=number, step=index + 1, steps=len(stops))
    return Screen(
        [
            Text(small(heading)),
            *_scene(say, replay, lines, names, own),
            Row([step("first", 0), step("back", index - 1), step("on", index + 1), step("last", len(stops))]),
            Menu(
                say("replay-jump"),
                custom_id("replay-jump", *where, replay.side),
                _landmarks(say, replay, names),
            ),
            Menu(
                say("replay-all-open"),
                custom_id("replay-side", *where, lines),
                [Choice(label, str(side), side == replay.side) for side, label in sides],
            ),
            Row(buttons),
        ],
        owner=reader,
    )


def _scene(say: Voice, replay: Replay, lines: int, names: Sequence[str], own: int | None) -> list[Block]:
    """`own` is the reader's seat, if they played. It keeps its lane, whichever side is followed."""
    then, short = replay.hand.until_move(lines), [in_text(name) for name in names]
    view = then.open_view() if replay.side == ALL_OPEN else then.view(replay.side)
    if view.result:
        # The picture itemises the payments, and the buttons should stay near it.
        result = view.result if say.text_mode else Result(view.result.wins, (), (), ())
        told = Text.of(*result_lines(say, result, short, with_tiles=say.text_mode))
    else:
        told = Text(f"**{_tell(say, replay.story[lines - 1], short)}**")
    if not say.text_mode:
        return [*_pictures(say, view, then.view(None), names, own), told]
    # The followed seat's tiles go under its name: they are not "your hand".
    seats = tuple(
        replace(seat, tiles=view.hand) if number == view.seat else seat
        for number, seat in enumerate(view.seats)
    )
    table = table_lines(say, replace(view, seats=seats), short, own)
    while len("\n".join(table)) > MOST_TEXT - _HEADING_ROOM - len(told.text):
        table.pop()
    return [Text.of(*table), told]


def _pictures(say: Voice, view: View, public: View, names: Sequence[str], own: int | None) -> list[Picture]:
    if view.result:
        return [
            replace(one, alt=say("alt-replay-end")) for one in settlement_pictures(say, public, names, own)
        ]
    if view.seat is not None:
        return [
            board_picture(say, public, names, own),
            replace(hand_picture(say, view), alt=say("alt-replay-hand")),
        ]
    return [board_picture(say, view, names, own, tall=True)]


def _tell(say: Voice, move: Move, names: Sequence[str]) -> str:
    if move.deed in _DRAWS:
        return say(f"replay-{move.deed}", name=names[move.seat or 0], tiles=say.tiles(move.tiles))
    return say("picture-settlement") if move.deed is Deed.ENDED else tell(say, move, names)


def _landmarks(say: Voice, replay: Replay, names: Sequence[str]) -> list[Choice]:
    """The deal, each claim and kong, a discard now and then, and the end."""
    # A menu's label shows no emoji.
    plain, short = Voice(say.words, say.marks, {}, say.text_mode), [shorten(name) for name in names]
    choices, discards = [], 0
    for step, lines in enumerate(replay.stops, 1):
        move = replay.story[lines - 1]
        discards += move.deed is Deed.DISCARDED
        if move.deed not in _ROUTINE or discards == _DISCARDS_TO_A_LANDMARK:
            choices.append(Choice(f"{step} · {_tell(plain, move, short)}", str(lines)))
            discards = 0
    return [*choices[: MOST_CHOICES - 1], choices[-1]] if len(choices) > MOST_CHOICES else choices
