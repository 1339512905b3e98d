"""Checks of the coach and of ready hints, for a quick test and for the long run in the benchmark."""

from collections import Counter
from random import Random

from engine.games import GAMES
from engine.pieces.actions import DECLARE, TAKE, WIN, Question, Verb
from engine.pieces.tiles import without
from engine.play.match import Match
from engine.play.readiness import current_waits, ready_discards
from engine.players.baselines import greedy, pick_at_random
from engine.teaching.coach.options import Why
from tests.engine import brute_force
from tests.support.random_play import random_options


def positions(rules, seed):
    """Without end: the view of each seat that is asked, under random house rules, in mostly sensible play."""
    random = Random(seed)
    while True:
        hand = Match.start(rules, random_options(rules, random), 1, random).deal(GAMES[rules].shuffle(random))
        while prompts := hand.prompts:
            view = hand.view(next(iter(prompts)))
            if view.prompt.question is not Question.PIAO:
                yield view
            hand.act(view.seat, (pick_at_random if random.random() < 0.08 else greedy)(view, random))


def contradictions(tips):
    """Where the words of a hint are at odds with the figures beside them."""
    best, *others = tips
    found = [
        f"{tip.reason.why} is untrue" for tip in others if not _holds(tip.reason, best.option, tip.option)
    ]
    if others and best.reason not in [tip.reason for tip in others]:
        found.append("the best has a reason of its own")
    if best.reason.why in (Why.NEARER, Why.WIDER, Why.EVEN, Why.SHAPE) and any(
        tip.option.after.distance < best.option.after.distance for tip in others
    ):
        found.append(f"{best.reason.why} stands above a nearer hand")
    if best.reason.why in (Why.NEARER, Why.WIDER) and any(
        _speed(tip.option) >= _speed(best.option) for tip in others
    ):
        found.append(f"{best.reason.why} stands above a hand that is as quick")
    return found


def _speed(option):
    return -option.after.distance, option.after.unseen


def _holds(reason, better, worse):
    good, bad, aim = better.after, worse.after, reason.aim
    if {better.action, worse.action} & {WIN, DECLARE, TAKE}:
        return reason.why.name.startswith(("WIN", "DECLARE", "TAKE", "LEAVE", "WAIT", "OPEN", "EVEN"))
    as_near = good.distance == bad.distance
    slower = good.distance > bad.distance or (as_near and bad.unseen > 1.15 * good.unseen)
    safer = round(100 * better.risk) < round(100 * worse.risk)
    aims_higher = aim in good.prospects and all(
        aim.value > one.value for one in bad.prospects if one.name == aim.name
    )
    return {
        Why.EVEN: as_near and not slower and good.unseen <= 1.15 * bad.unseen,
        Why.NEARER: good.distance < bad.distance,
        Why.PAIR: good.distance < bad.distance,
        Why.WIDER: as_near and good.unseen > bad.unseen,
        Why.SHAPE: as_near and not slower,
        Why.NO_GAIN: as_near,
        Why.SAFER: safer and not slower,
        Why.BIGGER: aims_higher and not slower,
        Why.KEEP_CHANCE: aims_higher and not slower,
        Why.KEEP_WILD: better.discard != worse.discard and not slower,
        Why.KONG: better.action.verb is Verb.KONG and not slower,
        Why.OPEN_KONG: better.action.verb is Verb.OPEN_KONG and good.distance == 1,
        Why.STAY_FREE: worse.action.verb is Verb.OPEN_KONG,
        Why.SLOW_BIGGER: slower and aims_higher and aim.pays > min(one.pays for one in bad.prospects),
        Why.SLOW_SAFER: slower and safer,
        Why.SLOW_KONG: slower and better.action.verb is Verb.KONG,
        Why.SLOW_WIDER: good.distance > bad.distance and good.unseen > 2 * bad.unseen,
        Why.SLOW_SHAPE: slower and as_near and better.value > worse.value,
        Why.SLOW_FED: slower and _fed(good) > _fed(bad),
    }[reason.why]


def _fed(progress):
    return sum(wait.unseen for wait in progress.waits if not wait.self_draw_only)


def hinted(view):
    """By discard, or under None off turn: each winning tile, how many are unseen, and if it must be drawn."""
    found = {one.tile: one.waits for one in ready_discards(view)}
    if not _discards(view):
        found[None] = current_waits(view)
    return {
        tile: [(wait.tile, wait.unseen, wait.self_draw_only) for wait in waits]
        for tile, waits in found.items()
        if waits
    }


def searched(view):
    """The same as `hinted`, by trying every discard and every draw."""
    waiting = view.hand if view.drawn is None else without(view.hand, [view.drawn])
    hands = {tile: without(view.hand, [tile]) for tile in _discards(view)} or {None: waiting}
    melds = view.seats[view.seat].melds
    melded = tuple(tile for meld in melds for tile in meld.tiles)
    seen = Counter(view.hand) + Counter(view.wilds[:1])
    for seat in view.seats:
        seen.update([*seat.discards, *(tile for meld in seat.melds for tile in meld.tiles)])
    if view.latest and view.latest.how == "added":
        seen.update(view.latest.tiles)
    wins = brute_force.yongfeng_win if view.rules == "yongfeng" else brute_force.changsha_win
    found = {
        discard: [
            (tile, 4 - seen[tile], how == "drawn")
            for tile in range(GAMES[view.rules].kinds)
            if (tiles + melded).count(tile) < 4 and (how := wins(view, tiles, melds, tile))
        ]
        for discard, tiles in hands.items()
    }
    return {discard: waits for discard, waits in found.items() if waits}


def _discards(view):
    return [action.tile for action in view.prompt.actions if action.verb is Verb.DISCARD]
