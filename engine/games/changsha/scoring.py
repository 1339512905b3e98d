"""What a Changsha hand pays."""

from engine.errors import Unreadable
from engine.games.changsha import openings
from engine.games.changsha.birds import bird_step, hits, land
from engine.games.changsha.options import ChangshaOptions
from engine.games.changsha.patterns import big_count, judge
from engine.model.situation import Occasion, Situation
from engine.settlement import Bird, Payment, Result, Step, Win, capped, pay, piao_steps


def settle(options: ChangshaOptions, situation: Situation) -> Result:
    _check(options, situation)
    seats = situation.seats
    if situation.event is Occasion.DEAL:
        payments = tuple(
            payment
            for seat, holding in enumerate(seats)
            if holding.tiles
            for payment in openings.payments_for(
                options, openings.at_deal(options, holding.tiles), seat, situation.dealer, holding.dice
            )
        )
        return Result((), (), (), payments)
    wins = tuple(
        judge(options, seat, seats[seat], situation.source, situation.event) for seat in situation.winners
    )
    birds = _birds(options, situation, wins) if wins else ()
    payments = tuple(
        _payment(options, situation, win, payer, birds)
        for win in wins
        for payer in (range(len(seats)) if win.source is None else [win.source])
        if payer != win.seat
    )
    return Result(wins, birds, (), payments)


def _check(options: ChangshaOptions, situation: Situation) -> None:
    for field in ("jing", "buried", "previous_jing"):
        if getattr(situation, field) is not None:
            raise Unreadable("not-in-this-game", part=field)
    if situation.followed:
        raise Unreadable("not-in-this-game", part="followed")
    if any(holding.dice for holding in situation.seats):
        if not options.opening_birds:
            raise Unreadable("needs-option", part="dice", option="opening_birds=true")
        if situation.event is not Occasion.DEAL:
            raise Unreadable("dice-after-deal")
    if len(situation.birds) > options.bird_count:
        raise Unreadable("too-many-birds", most=options.bird_count)
    if situation.birds and situation.event is Occasion.LAST:
        raise Unreadable("birds-after-last-tile")
    if situation.event is Occasion.ROB and situation.winners and situation.source is None:
        raise Unreadable("robbed-nobody")
    situation.check_winners(options.kong_tiles if situation.event is Occasion.KONG else 1)


def check_dice(options: ChangshaOptions, situation: Situation) -> None:
    """Unlike birds from the wall, dice never run short."""
    if situation.event is not Occasion.DEAL:
        return
    due = openings.dice_due(options)
    for seat, holding in enumerate(situation.seats):
        declares = holding.tiles and openings.at_deal(options, holding.tiles)
        if (declares or holding.dice) and len(holding.dice) != due:
            raise Unreadable("dice-count", seat=seat, due=due, found=len(holding.dice))


def _birds(options: ChangshaOptions, situation: Situation, wins: tuple[Win, ...]) -> tuple[Bird, ...]:
    tiles = wins[0].tiles[: options.bird_count] if situation.event is Occasion.LAST else situation.birds
    first = wins[0].seat if len(wins) == 1 or situation.source is None else situation.source
    return tuple(land(options, tile, first, situation.dealer) for tile in tiles)


def _payment(
    options: ChangshaOptions, situation: Situation, win: Win, payer: int, birds: tuple[Bird, ...]
) -> Payment:
    count = big_count(win.patterns)
    if count:
        steps = [Step("big_win", "=", 6), *([Step("big_count", "*", count)] if count > 1 else [])]
    else:
        steps = [Step("small_self_draw", "=", 2) if win.source is None else Step("small_win", "=", 1)]
    steps += openings.dealer_bonus(options, situation.dealer, win.seat, payer)
    if landed := hits(birds, win.seat, payer):
        steps.append(bird_step(options, landed))
    steps = capped(steps, options.cap)
    steps += piao_steps(situation.seats[win.seat].piao, situation.seats[payer].piao)
    return pay(payer, win.seat, "win", *steps)
