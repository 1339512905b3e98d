"""Standing orders and queued discards, and what they did while their player was gone."""

from collections.abc import Sequence

from bot.features.play.screens.status import whereabouts
from bot.tables.playing.moves import SWITCHES
from bot.tables.table import Seat, Table
from bot.ui.blocks import MOST_CHOICES, Block, Button, Choice, Menu, Row, Screen, Text, custom_id
from bot.ui.story import action_label, notable, tell
from bot.ui.voice import Voice, small
from engine.model.view import Move, View
from engine.pieces.actions import Question
from engine.pieces.tiles import NAMES
from engine.play.orders import Orders
from engine.text.typed_moves import parse_action

LONGEST_RECAP = 900
"""In characters. The picture shows whatever came earlier."""


def orders_menu(say: Voice, table: Table, view: View) -> Screen:
    assert view.seat is not None
    seat = table.seats[view.seat]
    assert seat.user
    switches = [Choice(say(f"order-{name}"), name, bool(getattr(seat.orders, name))) for name in SWITCHES]
    blocks: list[Block] = [
        Text.of(f"### {say('button-orders')}", small(whereabouts(say, table)), say("orders-about")),
        Menu(say("orders-none"), custom_id("switches", table.id), switches, many=True),
    ]
    chosen = seat.orders.claim_tiles
    tiles = [*chosen, *(tile for tile in dict.fromkeys(view.hand) if tile not in chosen)][:MOST_CHOICES]
    if tiles:
        choices = [
            Choice(say("order-claim-tile", tile=say.tile_name(tile)), NAMES[tile], tile in chosen)
            for tile in sorted(tiles)
        ]
        blocks.append(Menu(say("order-claim_tiles"), custom_id("claim-tiles", table.id), choices, many=True))
    if menu := mark_menu(say, table, view, "orders-mark"):
        blocks.append(menu)
    blocks.append(Row([Button(say("button-clear-orders"), custom_id("clear-orders", table.id))]))
    return Screen(blocks, owner=seat.user.id)


def mark_menu(say: Voice, table: Table, view: View, verb: str) -> Menu | None:
    """The tile to throw after a claim that is on offer or else, off turn, on the next turn."""
    assert view.seat is not None
    claiming = view.prompt is not None and view.prompt.question is Question.CLAIM
    tiles = [tile for tile in dict.fromkeys(view.hand) if tile not in view.wilds]
    if not tiles or view.result or view.seats[view.seat].locked or (view.prompt and not claiming):
        return None
    plan, key = table.seats[view.seat].plan, "mark-after-claim" if claiming else "mark-next"
    marked = plan.after_claim if claiming else plan.mark
    choices = [
        Choice(say(key, tile=say.tile_name(tile)), NAMES[tile], tile == marked, emoji=say.emoji(tile))
        for tile in tiles
    ]
    identity = custom_id(verb, table.id, view.number, int(claiming))
    return Menu(say(f"{key}-empty"), identity, [*choices, Choice(say("mark-none"), "none")])


def orders_in_words(say: Voice, orders: Orders) -> str:
    on = [say(f"order-{name}") for name in SWITCHES if getattr(orders, name)]
    on += [say("order-claim-tile", tile=say.tile(tile)) for tile in orders.claim_tiles]
    return say("orders-on", orders=say("clause-separator").join(on)) if on else say("orders-none")


def recap(say: Voice, table: Table, story: Sequence[Move], seat: Seat) -> list[str]:
    """All that happened since the player's last move, with what was answered for them."""
    names = say.names(table)
    entries = [(line, 1, tell(say, move, names)) for line, move in notable(story, seat.seen)]
    for line, why, action in seat.done_for:
        reason = say(f"recap-{why}")
        entries.append(
            (
                line,
                0,
                say("recap-done", why=reason, action=action_label(say, table.rules, parse_action(action))),
            )
        )
    lines = [small(text) for *_, text in sorted(entries, key=lambda entry: entry[:2])]
    dropped = 0
    while sum(map(len, lines[dropped:])) > LONGEST_RECAP:
        dropped += 1
    if not lines:
        return []
    earlier = [small(say("recap-earlier", count=dropped))] if dropped else []
    return [f"**{say('recap-title')}**", *earlier, *lines[dropped:]]
