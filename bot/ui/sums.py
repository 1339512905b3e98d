"""A settlement's items in words, so that a player can check each sum by hand."""

from collections.abc import Sequence

from bot.ui.voice import Voice, small
from engine.settlement import Bird, Group, Payment, Result, Tally, Win
from render.parts.sums import Sum, seats_where_birds_count, write_sums
from render.parts.wording import pattern_names


def result_lines(say: Voice, result: Result, names: Sequence[str], *, with_tiles: bool) -> list[str]:
    """`with_tiles` also spells out what a picture would show."""
    lines = [] if result.wins else [f"**{say('result-drawn')}**"]
    for win in result.wins:
        lines.append(f"**{_headline(say, win, names)}**")
        if with_tiles:
            lines.append(" / ".join(group_in_words(say, group) for group in win.groups))
        elif wilds := [group for group in win.groups if group.tiles != group.faces]:
            lines.append(small(" / ".join(group_in_words(say, group) for group in wilds)))
    if result.birds:
        counting = seats_where_birds_count(result)
        birds = (_bird(say, bird, names, counts=bird.seat in counting) for bird in result.birds)
        lines.append(say("result-birds", birds=say.listing(birds)))
    return lines + payment_lines(say, result.payments, result.tallies, names)


def payment_lines(
    say: Voice, payments: Sequence[Payment], tallies: Sequence[Tally], names: Sequence[str]
) -> list[str]:
    """Under a heading for each reason."""
    sums, lines = write_sums(payments, tallies, say), []
    for reason in dict.fromkeys(one.reason for one in sums):
        paid = [one for one in sums if one.reason == reason]
        lines += [say(f"item-{reason}"), *map(small, _items(say, paid, names))]
    return lines


def _items(say: Voice, paid: Sequence[Sum], names: Sequence[str]) -> list[str]:
    """A line for each sum, or one for them all where one seat pays every other alike."""

    def explained(line: str, one: Sum) -> str:
        return say("labelled", label=line, text=one.working(say)) if one.phrases else line

    first, others = paid[0], len(names) - 1
    is_to_all = len(paid) == len({one.payee for one in paid}) == others > 1
    if is_to_all and all(one == first._replace(payee=one.payee) for one in paid):
        return [explained(say("payment-to-all", payer=names[first.payers[0]], amount=first.amount), first)]
    lines = []
    for one in paid:
        key = "payment-from-all" if len(one.payers) == others > 1 else "payment"
        payers = say.listing(names[payer] for payer in one.payers)
        line = say(key, payee=names[one.payee], amount=one.amount, count=len(one.payers), payers=payers)
        lines.append(explained(line, one))
    return lines


def _headline(say: Voice, win: Win, names: Sequence[str]) -> str:
    patterns = say.listing(pattern_names(win.patterns, say))
    text = say(
        "result-self-draw" if win.source is None else "result-on-discard",
        name=names[win.seat],
        source="" if win.source is None else names[win.source],
        tiles=say.tiles(win.tiles),
    )
    return say("labelled", label=text, text=patterns) if patterns else text


def group_in_words(say: Voice, group: Group) -> str:
    return (say("list-separator") if say.text_mode else " ").join(
        say.tile(tile) if tile == face else say("result-wild", face=say.tile(face), tile=say.tile(tile))
        for tile, face in zip(group.tiles, group.faces, strict=True)
    )


def _bird(say: Voice, bird: Bird, names: Sequence[str], *, counts: bool) -> str:
    if bird.for_all:
        return say("result-bird-hit", tile=say.tile(bird.tile))
    if bird.seat is None:
        return say("result-bird-missed", tile=say.tile(bird.tile))
    return say(
        "result-bird" if counts else "result-bird-idle", tile=say.tile(bird.tile), name=names[bird.seat]
    )
