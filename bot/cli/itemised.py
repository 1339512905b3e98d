"""A settlement as plain text that a person can check by hand."""

from bot.words import Words
from engine.model.situation import Occasion
from engine.records.situation_line import Settled
from engine.settlement import Group, Tally, Win, net_changes
from engine.text.notation import format_meld, format_tiles
from render.parts.sums import Sum, write_sums
from render.parts.wording import pattern_names


def itemise(settled: Settled, words: Words) -> str:
    game, _, situation, result = settled
    lines = [words(f"game-{game.name}")]
    for win in result.wins:
        lines += _win(win, words)
    if not result.wins:
        lines.append(words("cli-score-deal" if situation.event is Occasion.DEAL else "cli-score-drawn"))
    for bird in result.birds:
        tile = format_tiles([bird.tile])
        if bird.seat is None:
            lines.append(words("cli-score-bird-hit" if bird.for_all else "cli-score-bird-missed", tile=tile))
        else:
            lines.append(words("cli-score-bird", tile=tile, seat=bird.seat))
    lines += [_tally(tally, words) for tally in result.tallies]
    for paid in write_sums(result.payments, result.tallies, words):
        lines += _payments(paid, words)
    changes = enumerate(net_changes(result.payments, len(situation.seats)))
    net = [
        words("cli-score-change", seat=seat, points=f"{change:+}" if change else "0")
        for seat, change in changes
    ]
    return "\n  ".join([*lines, words("cli-score-net", changes=", ".join(net))])


def _win(win: Win, words: Words) -> list[str]:
    tiles = format_tiles(win.tiles)
    if win.source is None:
        how = words("cli-score-self-draw", seat=win.seat, tiles=tiles)
    else:
        how = words("cli-score-win", seat=win.seat, tiles=tiles, source=win.source)
    names = pattern_names(win.patterns, words)
    return [f"{how}: {', '.join(names)}" if names else how, "  " + " ".join(map(_group, win.groups))]


def _group(group: Group) -> str:
    """With wilds, the real tiles and then what they stand for: `2s7z4s=234s`."""
    if group.meld:
        return format_meld(group.meld)
    return "=".join(map(format_tiles, dict.fromkeys([group.faces, group.tiles])))


def _tally(tally: Tally, words: Words) -> str:
    reason, tiles = words(f"item-{tally.reason}"), format_tiles(tally.tiles)
    return words("cli-score-owns", seat=tally.seat, reason=reason, tiles=tiles)


def _payments(paid: Sum, words: Words) -> list[str]:
    reason = words(f"item-{paid.reason}") + (f" ({paid.working(words)})" if paid.phrases else "")
    return [
        words("cli-score-payment", payer=payer, payee=paid.payee, points=paid.amount, reason=reason)
        for payer in paid.payers
    ]
