"""A hand that was settled away from any table: an example in the rules, or one that was typed in."""

from collections.abc import Sequence

from bot.features.learning.help_screens import groups_picture
from bot.ui.blocks import Block, Text
from bot.ui.sums import payment_lines, result_lines
from bot.ui.transcript import indicator_line
from bot.ui.voice import Voice
from engine.model.situation import Holding, Occasion
from engine.model.view import Indicator
from engine.pieces.tiles import Tiles
from engine.records.situation_line import Settled
from engine.settlement import Group, net_changes
from render.parts.wording import signed


def indicators_of(settled: Settled) -> tuple[Indicator, ...]:
    return settled.game.indicators_in(settled.options, settled.situation)


def worked_hand(say: Voice, settled: Settled, names: Sequence[str], seat: int) -> list[Block]:
    """Winners' tiles are drawn, and those of `seat`. Any others are told, since they bear on the sums."""
    situation, result = settled.situation, settled.result
    wilds: Tiles = ()
    lines = []
    for shown in indicators_of(settled):
        lines.append(indicator_line(say, shown))
        wilds += (shown.main, shown.side) if shown.wild else ()

    blocks: list[Block] = []
    if not say.text_mode:
        blocks += [groups_picture(say, win.groups, wilds, win.tiles[0], win.seat) for win in result.wins]
    for number, held in enumerate(situation.seats):
        if held.wins_on or not (groups := _as_held(held)):
            continue
        if number == seat and not say.text_mode:
            blocks.append(groups_picture(say, groups, wilds))
        else:
            tiles = " / ".join(say.tiles(group.tiles) for group in groups)
            lines.append(say("worked-holds", name=names[number], tiles=tiles))

    if situation.event is Occasion.DEAL:
        lines += [f"**{say('worked-deal')}**", *payment_lines(say, result.payments, result.tallies, names)]
    else:
        lines += result_lines(say, result, names, with_tiles=say.text_mode)
    changes = zip(names, net_changes(result.payments, len(names)), strict=True)
    net = say.listing(say("score", name=name, points=signed(change)) for name, change in changes)
    return [*blocks, Text.of(*lines, say("worked-net", changes=net))]


def _as_held(held: Holding) -> list[Group]:
    loose = [Group(held.tiles, held.tiles)] if held.tiles else []
    return loose + [Group(meld.tiles, meld.tiles, meld) for meld in held.melds]
