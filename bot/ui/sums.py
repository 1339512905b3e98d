"""A settlement's items in words, so that a player can check each sum by hand."""

from collections.abc import Iterator, Mapping, Sequence

from bot.ui.voice import Voice, small
from engine.settlement import Bird, Group, Payment, Result, Step, Tally, Win, work_out
from render.parts.wording import pattern_names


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
    """Under a heading for each reason."""
    lines = []
    for reason in dict.fromkeys(payment.reason for payment in payments):
        paid = [payment for payment in payments if payment.reason == reason]
        counted = {tally.seat: tally for tally in tallies if tally.reason == reason}
        lines += [say(f"item-{reason}"), *map(small, _items(say, paid, counted, names))]
    return lines


def _items(
    say: Voice, paid: Sequence[Payment], counted: Mapping[int, Tally], names: Sequence[str]
) -> Iterator[str]:
    """Payers who owe the same seat the same sum share a line, as do all whom one seat pays alike."""

    def explained(line: str, payment: Payment) -> str:
        if [step.name for step in payment.steps] in ([], [payment.reason]):
            return line
        return say("labelled", label=line, text=_sum(say, payment.steps))

    is_to_all = len(paid) == len({payment.payee for payment in paid}) == len(names) - 1 > 1
    if is_to_all and not counted and len({(payment.payer, payment.steps) for payment in paid}) == 1:
        yield explained(say("payment-to-all", payer=names[paid[0].payer], amount=paid[0].amount), paid[0])
        return
    # A seat that is paid twice for the same thing, such as two kongs, gets two lines.
    shared: dict[tuple[int, tuple[Step, ...], int], list[Payment]] = {}
    for place, payment in enumerate(paid):
        shared.setdefault((payment.payee, payment.steps, paid[:place].count(payment)), []).append(payment)
    for (payee, steps, _), alike in shared.items():
        ending = "-from-all" if len(alike) == len(names) - 1 > 1 else ""
        facts: dict[str, str | int] = {
            "payee": names[payee],
            "amount": alike[0].amount,
            "count": len(alike),
            "payers": say.listing(names[payment.payer] for payment in alike),
        }
        if tally := counted.get(payee):
            # The payment's first step is the tally's count, and the others go on from there.
            yield say(f"payment-tally{ending}", sum=_tally(say, tally, steps[1:]), **facts)
        else:
            yield explained(say(f"payment{ending}", **facts), alike[0])


def _headline(say: Voice, win: Win, names: Sequence[str]) -> str:
    patterns = say.listing(pattern_names(win.patterns, say))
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


def _tally(say: Voice, tally: Tally, steps: Sequence[Step]) -> str:
    """All of the sum but its last result, which is the amount paid."""
    total = sum(count * points for count, points in tally.terms)
    text = " + ".join(f"{count} × {points}" for count, points in tally.terms if count)
    for step in steps:
        text += f" = {total}{say('sum-separator')}{_name(say, step)} {total} {_sign(step)} {step.value}"
        total = work_out([step], total)
    return text


def _sum(say: Voice, steps: Sequence[Step]) -> str:
    parts, total = [], 0
    for step in steps:
        total = work_out([step], total)
        done = step.value if step.sign == "=" else f"{_sign(step)}{step.value} = {total}"
        parts.append(f"{_name(say, step)} {done}")
    return say("sum-separator").join(parts)


def _name(say: Voice, step: Step) -> str:
    return say(f"item-{step.name}").lower()


def _sign(step: Step) -> str:
    return step.sign.replace("*", "×")
