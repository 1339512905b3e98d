"""An answer to a prompt as the coach describes it, and why one is better than another."""

from enum import StrEnum

from msgspec import Struct

from engine.pieces.actions import DECLARE, PASS, TAKE, WIN, Action, Verb
from engine.pieces.tiles import Tile, Tiles
from engine.players.appraisal import Appraisal, Appraiser
from engine.players.search import Melds
from engine.shapes import SETS, Counts

_CLOSE = 0.04
"""Answers whose values are within this share of each other are as good as each other."""


class Prospect(Struct, frozen=True):
    """One aim that a hand has."""

    name: str
    distance: int
    pays: float
    """On a self-draw, from all seats together."""
    value: float


class Progress(Struct, frozen=True):
    """Where tiles with none to discard stand. Distance and useful tiles are for any win at all."""

    distance: int
    useful: Tiles
    unseen: int
    prospects: tuple[Prospect, ...]
    """The most valuable first."""
    pair_costs: int
    """How much nearer it would be if any pair would do."""


class Option(Struct, frozen=True):
    action: Action
    value: float
    discard: Tile | None
    """The action's own, or the one that would follow a chow or pung."""
    risk: float
    """The chance that somebody wins on that discard."""
    risk_cost: float
    after: Progress


class Why(StrEnum):
    """In the locales, `reason-<name>` is said of the better answer and `drawback-<name>` of the worse."""

    WIN = "win"
    DECLARE = "declare"
    WAIT_FOR_MORE = "wait-for-more"
    WAIT_FOR_DRAW = "wait-for-draw"
    TAKE_LAST = "take-last"
    LEAVE_LAST = "leave-last"
    OPEN_KONG = "open-kong"
    KONG = "kong"
    STAY_FREE = "stay-free"
    KEEP_WILD = "keep-wild"
    SAFER = "safer"
    BIGGER = "bigger"
    KEEP_CHANCE = "keep-chance"
    PAIR = "pair"
    NEARER = "nearer"
    NO_GAIN = "no-gain"
    WIDER = "wider"
    SHAPE = "shape"
    EVEN = "even"


class Reason(Struct, frozen=True):
    why: Why
    aim: Prospect | None = None
    """The aim that the better answer is for, where that is the point."""


def progress_of(appraiser: Appraiser, counts: Counts, melds: Melds) -> Progress:
    prospects, unseen = appraiser.search.prospects(melds), appraiser.race.unseen
    calculator = appraiser.lore.game.calculator(melds, appraiser.view.wilds)
    leads = sorted(prospects.leads(counts), key=lambda lead: -lead[0])
    distance = calculator.distance(counts)
    useful = calculator.waits(counts, melds) or tuple(
        tile for tile in calculator.useful(counts) if unseen[tile]
    )
    return Progress(
        distance,
        useful,
        sum(unseen[tile] for tile in useful),
        tuple(Prospect(aim.name, far, aim.drawn, value) for value, far, _, aim in leads if value),
        max(0, distance - SETS.missing(counts, 4 - len(melds))),
    )


def describe(appraiser: Appraiser, one: Appraisal) -> Option:
    tile = one.discard
    risk, cost = (0.0, 0.0) if tile is None else appraiser.danger(tile, one.value)
    return Option(one.action, one.value, tile, risk, cost, progress_of(appraiser, one.counts, one.melds))


def compare(better: Option, worse: Option, wilds: Tiles) -> Reason:
    if better.action not in (WIN, DECLARE) and better.value - worse.value < _CLOSE * abs(better.value):
        return Reason(Why.EVEN)
    if why := _by_verbs(better, worse):
        return Reason(why, next(iter(better.after.prospects), None))
    if worse.discard in wilds and better.discard not in wilds:
        return Reason(Why.KEEP_WILD)
    if worse.risk > better.risk and worse.risk_cost - better.risk_cost > 0.5 * (better.value - worse.value):
        return Reason(Why.SAFER)
    return _by_hands(better, worse)


def _by_verbs(better: Option, worse: Option) -> Why | None:
    verbs, aims = (better.action.verb, worse.action.verb), better.after.prospects
    if better.action in (WIN, DECLARE, TAKE):
        return {WIN: Why.WIN, DECLARE: Why.DECLARE, TAKE: Why.TAKE_LAST}[better.action]
    if worse.action == TAKE:
        return Why.LEAVE_LAST
    if verbs[0] is Verb.OPEN_KONG:
        return Why.OPEN_KONG
    if worse.action == WIN and aims:
        return Why.WAIT_FOR_DRAW if better.action == PASS and aims[0].distance == 1 else Why.WAIT_FOR_MORE
    if verbs[1] is Verb.OPEN_KONG:
        return Why.STAY_FREE
    return Why.KONG if verbs[0] is Verb.KONG and verbs[1] is not Verb.KONG else None


def _by_hands(better: Option, worse: Option) -> Reason:
    good, bad = better.after, worse.after
    is_claim = better.action == PASS and worse.action.verb in (Verb.CHOW, Verb.PUNG)
    if good.distance < bad.distance:
        is_for_pair = bad.distance - bad.pair_costs <= good.distance - good.pair_costs
        return Reason(Why.PAIR if is_for_pair and better.action.verb is Verb.DISCARD else Why.NEARER)
    aim = _bigger_aim(good, bad)
    is_toward = aim and all(aim.distance < one.distance for one in bad.prospects if one.name == aim.name)
    if aim and is_toward and aim == good.prospects[0]:
        return Reason(Why.BIGGER, aim)
    if good.distance == bad.distance and good.unseen > 1.15 * bad.unseen and not is_claim:
        return Reason(Why.WIDER)
    if aim:
        return Reason(Why.BIGGER if aim == good.prospects[0] else Why.KEEP_CHANCE, aim)
    if is_claim and good.distance == bad.distance:
        return Reason(Why.NO_GAIN)
    return Reason(Why.WIDER if good.distance == bad.distance and good.unseen > bad.unseen else Why.SHAPE)


def _bigger_aim(good: Progress, bad: Progress) -> Prospect | None:
    """The aim that gains most, if that is a fair part of the hand's value and it pays more than others."""

    def gain(aim: Prospect) -> float:
        return aim.value - max([one.value for one in bad.prospects if one.name == aim.name], default=0)

    most = max(good.prospects, key=gain, default=None)
    if most is None or gain(most) <= 0.08 * good.prospects[0].value:
        return None
    return most if most.pays > 1.3 * min(one.pays for one in good.prospects) else None
