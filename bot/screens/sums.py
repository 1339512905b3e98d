"""A settlement's items in words, so that a player can check each sum by hand."""

from collections.abc import Sequence

from bot.screens.voice import Voice, small
from engine.settlement import Bird, Group, Payment, Result, Step, Tally, Win


def signed(points: int) -> str:
    return f"+{points}" if points > 0 else str(points).replace("-", "−")


def result_lines(say: Voice, result: Result, names: Sequence[str], *, with_tiles: bool) -> list[str]:
    """`with_tiles` also spells out what a picture would show."""
    lines = [] if result.wins else [f"**{say('result-drawn')}**"]
    for win in result.wins:
        lines.append(f"**{_headline(say, win, names)}**")
        if with_tiles:
            lines.append(" / ".join(_group(say, group) for group in win.groups))
        elif wilds := [group for group in win.groups if group.tiles != group.faces]:
            lines.append(small(" / ".join(_group(say, group) for group in wilds)))
    if result.birds:
        lines.append(say("result-birds", birds=say.listing(_bird(say, bird, names) for bird in result.birds)))
    return lines + payment_lines(say, result.payments, result.tallies, names)


def payment_lines(
    say: Voice, payments: Sequence[Payment], tallies: Sequence[Tally], names: Sequence[str]
) -> list[str]:
    """Under a heading for each reason. Payers who owe the same seat the same sum share a line."""
    shared: dict[tuple[str, int, int, tuple[Step, ...], int], list[int]] = {}
    for payment in payments:
        repeat = 0
        while payment.payer in shared.get(
            key := (payment.reason, payment.payee, payment.amount, payment.steps, repeat), ()
        ):
            repeat += 1
        shared.setdefault(key, []).append(payment.payer)
    counted = {(tally.reason, tally.seat): tally for tally in tallies}
    by_reason: dict[str, list[str]] = {}
    for (reason, payee, amount, steps, _), payers in shared.items():
        everybody = len(payers) == len(names) - 1 > 1
        line = say(
            "payment-from-all" if everybody else "payment",
            payee=names[payee],
            amount=amount,
            count=len(payers),
            payers=say.listing(names[payer] for payer in payers),
        )
        sums = [_tally(say, tally)] if (tally := counted.pop((reason, payee), None)) else []
        if len(steps) > 1 or (steps and not tally and steps[0].name != reason):
            sums.append(_sum(say, steps))
        if sums:
            line = say("labelled", label=line, text=say("clause-separator").join(sums))
        by_reason.setdefault(reason, []).append(small(line))
    return [line for reason, lines in by_reason.items() for line in (say(f"item-{reason}"), *lines)]


def _headline(say: Voice, win: Win, names: Sequence[str]) -> str:
    patterns = say.listing(
        say(f"item-{pattern.name}") + (f" ×{pattern.count}" if pattern.count > 1 else "")
        for pattern in win.patterns
    )
    text = say(
        "result-self-draw" if win.source is None else "result-on-discard",
        name=names[win.seat],
        source="" if win.source is None else names[win.source],
        tiles=say.tiles(win.tiles),
    )
    return say("labelled", label=text, text=patterns) if patterns else text


def _group(say: Voice, group: Group) -> str:
    return (say("list-separator") if say.text_mode else " ").join(
        say.tile(tile) if tile == face else say("result-wild", face=say.tile(face), tile=say.tile(tile))
        for tile, face in zip(group.tiles, group.faces, strict=True)
    )


def _bird(say: Voice, bird: Bird, names: Sequence[str]) -> str:
    if bird.seat is None:
        return say("result-bird-missed", tile=say.tile(bird.tile))
    return say("result-bird", tile=say.tile(bird.tile), name=names[bird.seat])


def _apply(total: int, step: Step) -> int:
    return {"=": step.value, "+": total + step.value, "*": total * step.value}[step.sign]


def _tally(say: Voice, tally: Tally) -> str:
    total = sum(count * points for count, points in tally.terms)
    parts = [" + ".join(f"{count} × {points}" for count, points in tally.terms if count) + f" = {total}"]
    for step in tally.steps:
        before, total = total, _apply(total, step)
        parts.append(
            f"{say(f'item-{step.name}')} {before} {step.sign.replace('*', '×')} {step.value} = {total}"
        )
    return say("sum-separator").join(parts)


def _sum(say: Voice, steps: Sequence[Step]) -> str:
    parts, total = [], 0
    for step in steps:
        total = _apply(total, step)
        name, sign = say(f"item-{step.name}"), step.sign.replace("*", "×")
        parts.append(f"{name} {step.value}" if step.sign == "=" else f"{name} {sign}{step.value} = {total}")
    return say("sum-separator").join(parts)
