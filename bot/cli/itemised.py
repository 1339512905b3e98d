"""A settlement as plain text that a person can check by hand."""

from collections.abc import Iterable

from bot.words import Words
from engine.model.situation import Occasion
from engine.records.situation_line import Settled
from engine.settlement import Group, Payment, Step, Tally, Win, net_changes
from engine.text.notation import format_meld, format_tiles
from render.parts.wording import pattern_names

_SIGNS = {"=": "=", "+": "+", "*": "×"}


def itemise(settled: Settled, words: Words) -> str:
    game, _, situation, result = settled
    lines = [words(f"game-{game.name}")]
    for win in result.wins:
        lines += _win(win, words)
    if not result.wins:
        lines.append(words("cli-score-deal" if situation.event is Occasion.DEAL else "cli-score-drawn"))
    for bird in result.birds:
        tile = format_tiles([bird.tile])
        missed = bird.seat is None
        lines.append(
            words("cli-score-bird-missed" if missed else "cli-score-bird", tile=tile, seat=bird.seat or 0)
        )
    lines += [_tally(tally, words) for tally in result.tallies]
    lines += [_payment(payment, words) for payment in result.payments]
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
    terms = " + ".join(f"{count} × {points}" for count, points in tally.terms)
    total = sum(count * points for count, points in tally.terms)
    reason, tiles = words(f"item-{tally.reason}"), format_tiles(tally.tiles)
    return words("cli-score-tally", seat=tally.seat, reason=reason, tiles=tiles, sum=f"{terms} = {total}")


def _payment(payment: Payment, words: Words) -> str:
    reason = words(f"item-{payment.reason}")
    if [step.name for step in payment.steps] != [payment.reason]:
        reason += f" ({', '.join(_steps(payment.steps, words))})"
    return words(
        "cli-score-payment", payer=payment.payer, payee=payment.payee, points=payment.amount, reason=reason
    )


def _steps(steps: Iterable[Step], words: Words) -> Iterable[str]:
    for place, step in enumerate(steps):
        yield f"{words(f'item-{step.name}')} {_SIGNS[step.sign] if place else ''}{step.value}"
