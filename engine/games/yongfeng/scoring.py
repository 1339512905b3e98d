"""What a Yongfeng hand pays."""

from msgspec import structs

from engine.errors import Unreadable
from engine.games.yongfeng.jing import from_each, jing_kinds, owned, rounds, settle_jing
from engine.games.yongfeng.options import YongfengOptions
from engine.games.yongfeng.patterns import MULTIPLIERS, Reading, allowed_readings, lay_out, wild_waits
from engine.model.situation import Occasion, Situation
from engine.pieces.melds import MeldKind
from engine.pieces.tiles import Tiles, without
from engine.settlement import Pattern, Payment, Result, Step, Tally, Win, capped, pay, piao_steps, work_out
from engine.text.notation import WrittenTiles

PATTERNS = (*MULTIPLIERS, "natural", "wild_wait", "kong_replacement", "clean_sweep", "heavenly", "earthly")
"""All that a win can be named for."""


def settle(options: YongfengOptions, situation: Situation) -> Result:
    _check(options, situation)
    wins, payments = _play_payments(options, situation)
    tallies: list[Tally] = []
    for reason, shown in rounds(options, situation).items():
        counted, paid = settle_jing(situation, shown, reason)
        tallies += counted
        payments += paid
    return Result(tuple(wins), (), tuple(tallies), tuple(payments))


def _play_payments(options: YongfengOptions, situation: Situation) -> tuple[list[Win], list[Payment]]:
    """All but jing points."""
    if situation.event is Occasion.DEAL:
        return [], []
    assert situation.jing is not None
    jing = jing_kinds(situation.jing)
    wins: list[Win] = []
    payments: list[Payment] = []
    for seat in situation.winners:
        win, payments = _best_win(options, situation, seat, jing)
        wins.append(win)
        for payer in _payers(options, situation, seat):
            if stakes := piao_steps(situation.seats[seat].piao, situation.seats[payer].piao):
                payments.append(pay(payer, seat, "piao", structs.replace(stakes[0], sign="="), *stakes[1:]))
    payments += kong_payments(situation, jing)
    if situation.followed:
        payments += following(len(situation.seats), situation.dealer)
    return wins, payments


def _payers(options: YongfengOptions, situation: Situation, winner: int) -> list[int]:
    if options.discarder_pays_alone and situation.source is not None:
        return [situation.source]
    return [seat for seat in range(len(situation.seats)) if seat != winner]


def following(seats: int, dealer: int) -> list[Payment]:
    """Every other seat discarded what the dealer first did (跟庄)."""
    return [
        pay(dealer, seat, "following", Step("following", "=", 5)) for seat in range(seats) if seat != dealer
    ]


def _check(options: YongfengOptions, situation: Situation) -> None:
    if situation.event is not Occasion.DEAL or options.lower_jing == "deal":
        if situation.jing is None:
            raise Unreadable("jing-not-given")
        if sum(len(owned(holding, (situation.jing,))) for holding in situation.seats) > 3:
            raise Unreadable("fourth-main-jing", part=WrittenTiles.of(situation.jing))
    if situation.buried is not None and not options.buries:
        raise Unreadable("needs-option", part="buried", option="lower_jing=end, lower_jing=song")
    if situation.previous_jing is not None and not options.look_back:
        raise Unreadable("needs-option", part="previous_jing", option="look_back=true")
    if any(holding.dice for holding in situation.seats):
        raise Unreadable("not-in-this-game", part="dice")
    if situation.birds:
        raise Unreadable("not-in-this-game", part="birds")
    if situation.event in (Occasion.ROB, Occasion.LAST):
        raise Unreadable("not-in-this-game", part=str(situation.event))
    if situation.event is Occasion.KONG and situation.source is not None:
        raise Unreadable("replacement-from-a-seat")
    if len(situation.winners) > 1:
        raise Unreadable("one-winner-only")
    situation.check_winners()


def _best_win(
    options: YongfengOptions, situation: Situation, seat: int, jing: Tiles
) -> tuple[Win, list[Payment]]:
    holding, self_drawn = situation.seats[seat], situation.source is None
    first = situation.event is Occasion.FIRST
    choices = [
        (
            reading,
            *(
                _flat(options, situation, seat, jing)
                if first
                else priced(options, situation, seat, jing, reading)
            ),
        )
        for reading in allowed_readings(seat, holding, jing, self_drawn, first)
    ]
    reading, names, payments = max(choices, key=lambda one: _worth(one[2]))
    groups = lay_out(reading, holding, jing, self_drawn)
    return Win(seat, situation.source, holding.wins_on, groups, tuple(map(Pattern, names))), payments


def _worth(payments: list[Payment]) -> tuple[int, int]:
    """Of readings that the cap makes equal, the hand is named for the one that would have paid most."""
    uncapped = (work_out(step for step in one.steps if step.name != "cap") for one in payments)
    return sum(one.amount for one in payments), sum(uncapped)


def _flat(
    options: YongfengOptions, situation: Situation, seat: int, jing: Tiles
) -> tuple[list[str], list[Payment]]:
    holding = situation.seats[seat]
    if situation.source is None:
        dealt = holding.tiles + holding.wins_on
        steps, before = [Step("heavenly", "=", 20)], [without(dealt, [tile]) for tile in set(dealt)]
    else:
        steps, before = [Step("earthly", "=", 20)], [holding.tiles]
    if any(wild_waits(tiles, holding.melds, jing) for tiles in before):
        steps.append(Step("wild_wait", "*", 2))
    payments = [
        pay(payer, seat, "win", *capped(steps, options.cap)) for payer in _payers(options, situation, seat)
    ]
    return [step.name for step in steps], payments


def priced(
    options: YongfengOptions, situation: Situation, seat: int, jing: Tiles, reading: Reading
) -> tuple[list[str], list[Payment]]:
    shared = [Step(reading.shape, "=", MULTIPLIERS[reading.shape])]
    if reading.natural:
        shared.append(Step("natural", "*", 2))
    if reading.wild_wait:
        shared.append(Step("wild_wait", "*", 4))
    if situation.event is Occasion.KONG:
        shared.append(Step("kong_replacement", "*", 2))
    others = (holding for other, holding in enumerate(situation.seats) if other != seat)
    swept = reading.natural and not any(owned(holding, jing) for holding in others)
    sweep = [Step("clean_sweep", "*", 2)] if swept else []
    self_drawn = situation.source is None
    payments = []
    for payer in _payers(options, situation, seat):
        steps = shared.copy()
        if self_drawn and (options.wild_wait_stacks or not reading.wild_wait):
            steps.append(Step("self_draw", "*", 2))
        if payer == situation.source:
            steps.append(Step("discarder", "*", 2))
        if situation.dealer in (seat, payer):
            steps.append(Step("dealer", "*", 2))
        owes_bonus = reading.natural and (self_drawn or options.all_pay_bonus or payer == situation.source)
        bonus = [Step("natural_bonus", "+", 5)] if owes_bonus else []
        steps += bonus + sweep if options.sweep_doubles_bonus else sweep + bonus
        payments.append(pay(payer, seat, "win", *capped(steps, options.cap)))
    return [step.name for step in shared + sweep], payments


def kong_payments(situation: Situation, jing: Tiles) -> list[Payment]:
    payments, seats = [], len(situation.seats)
    for seat, holding in enumerate(situation.seats):
        for meld in holding.melds:
            if not meld.is_kong:
                continue
            if meld.tiles[0] not in jing:
                is_concealed = meld.kind is MeldKind.CONCEALED_KONG
                name, points = ("concealed_kong", 2) if is_concealed else ("exposed_kong", 1)
                if situation.winners:
                    payments += from_each(seats, seat, name, Step(name, "=", points))
            elif meld.kind is MeldKind.CLAIMED_KONG and meld.source is not None:
                payments.append(
                    pay(meld.source, seat, "fed_jing_kong", Step("fed_jing_kong", "=", 40 * (seats - 1)))
                )
            else:
                payments += from_each(seats, seat, "jing_kong", Step("jing_kong", "=", 40))
    return payments
