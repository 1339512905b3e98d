"""An answer to a prompt as the coach describes it, and why one is better than another."""

from enum import StrEnum

from msgspec import Struct

from engine.pieces.actions import DECLARE, PASS, TAKE, WIN, Action, Verb
from engine.pieces.tiles import Tile, Tiles
from engine.play.readiness import WinningTile, waits_of
from engine.players.appraisal import Appraisal, Appraiser
from engine.players.search import Melds
from engine.shapes import SETS, Counts

_CLOSE = 0.04
"""Answers whose values are within this share of each other are as good as each other."""
_WIDER = 1.15
"""One answer is wider than another if it leaves over this many times as many useful tiles."""
_MUCH_WIDER = 2
_PAYS_MORE = 1.3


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
    waits: tuple[WinningTile, ...]
    """Of a ready hand."""

    def is_quicker_than(self, other: "Progress") -> bool:
        """Nearer to a win or, as near, with clearly more tiles that help."""
        if self.distance != other.distance:
            return self.distance < other.distance
        return self.unseen > _WIDER * other.unseen

    @property
    def unseen_on_discards(self) -> int:
        return sum(wait.unseen for wait in self.waits if not wait.self_draw_only)


class Option(Struct, frozen=True):
    action: Action
    value: float
    discard: Tile | None
    """The action's own, or the one that would follow a chow or pung."""
    risk: float
    """The chance that somebody wins on that discard."""
    risk_cost: float
    after: Progress

    @property
    def risk_percent(self) -> int:
        return round(100 * self.risk)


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
    SLOW_BIGGER = "slow-bigger"
    SLOW_SAFER = "slow-safer"
    SLOW_KONG = "slow-kong"
    SLOW_WIDER = "slow-wider"
    SLOW_SHAPE = "slow-shape"
    SLOW_FED = "slow-fed"

    @property
    def admits_slowness(self) -> bool:
        """Its words say that the better answer is the slower one, and what makes up for that."""
        return self.startswith("slow-")


class Reason(Struct, frozen=True):
    why: Why
    aim: Prospect | None = None
    """The aim that the better answer is for, where that is the point."""


def progress_of(appraiser: Appraiser, counts: Counts, melds: Melds) -> Progress:
    prospects, unseen = appraiser.search.prospects(melds), appraiser.race.unseen
    calculator = appraiser.lore.game.calculator(melds, appraiser.view.wilds)
    leads = sorted(prospects.leads(counts), key=lambda lead: -lead[0])
    distance = calculator.distance(counts)
    tiles = tuple(tile for tile, held in enumerate(counts) for _ in range(held))
    waits = waits_of(appraiser.view, tiles, melds)
    useful = tuple(wait.tile for wait in waits) or tuple(
        tile for tile in calculator.useful(counts) if unseen[tile]
    )
    return Progress(
        distance,
        useful,
        sum(unseen[tile] for tile in useful),
        tuple(Prospect(aim.name, far, aim.drawn, value) for value, far, _, aim in leads if value),
        max(0, distance - SETS.missing(counts, 4 - len(melds))),
        waits,
    )


def describe(appraiser: Appraiser, one: Appraisal) -> Option:
    tile = one.discard
    risk, cost = (0.0, 0.0) if tile is None else appraiser.danger(tile, one.value)
    return Option(one.action, one.value, tile, risk, cost, progress_of(appraiser, one.counts, one.melds))


def compare(better: Option, worse: Option, wilds: Tiles) -> Reason | None:
    """None if the figures favour `worse`, and nothing that can be named outweighs them."""
    good, bad = better.after, worse.after
    is_close = better.value - worse.value < _CLOSE * abs(better.value)
    if reason := _by_verbs(better, worse, is_close):
        return reason
    if bad.is_quicker_than(good) or worse.action == WIN:
        return _despite_speed(better, worse, is_close)
    if is_close and not good.is_quicker_than(bad):
        return Reason(Why.EVEN)
    if worse.discard in wilds and better.discard not in wilds:
        return Reason(Why.KEEP_WILD)
    if better.action.verb is Verb.KONG and worse.action.verb is not Verb.KONG:
        return Reason(Why.KONG)
    return Reason(Why.SAFER) if _is_safer(better, worse) else _by_hands(better, worse)


def _by_verbs(better: Option, worse: Option, is_close: bool) -> Reason | None:
    """For the answers that are not about the speed of the hand."""
    aims = better.after.prospects
    if better.action in (WIN, DECLARE, TAKE):
        return Reason({WIN: Why.WIN, DECLARE: Why.DECLARE, TAKE: Why.TAKE_LAST}[better.action])
    if worse.action == TAKE:
        return Reason(Why.EVEN if is_close else Why.LEAVE_LAST)
    if better.action.verb is Verb.OPEN_KONG and worse.action.verb is not Verb.OPEN_KONG:
        return Reason(Why.OPEN_KONG)
    if worse.action == WIN and aims:
        is_waiting = better.action == PASS and aims[0].distance == 1
        return Reason(Why.WAIT_FOR_DRAW if is_waiting else Why.WAIT_FOR_MORE, aims[0])
    if worse.action.verb is Verb.OPEN_KONG and better.action.verb is not Verb.OPEN_KONG and not is_close:
        return Reason(Why.STAY_FREE)
    return None


def _despite_speed(better: Option, worse: Option, is_close: bool) -> Reason | None:
    good, bad = better.after, worse.after
    if worse.action == WIN or better.value < worse.value:
        return None
    if _is_safer(better, worse):
        return Reason(Why.SLOW_SAFER)
    if aim := _richer_aim(good, bad):
        return Reason(Why.SLOW_BIGGER, aim)
    if good.distance == 1 and good.unseen_on_discards > bad.unseen_on_discards:
        return Reason(Why.SLOW_FED)
    if is_close:
        return None
    if better.action.verb is Verb.KONG and worse.action.verb is not Verb.KONG:
        return Reason(Why.SLOW_KONG)
    if good.distance == bad.distance:
        return Reason(Why.NO_GAIN if _is_refused_claim(better, worse) else Why.SLOW_SHAPE)
    if good.unseen > _MUCH_WIDER * bad.unseen:
        return Reason(Why.SLOW_WIDER)
    return Reason(Why.SLOW_SAFER) if better.risk_percent < worse.risk_percent else None


def _is_safer(better: Option, worse: Option) -> bool:
    """Whether safety makes most of the difference."""
    saved = worse.risk_cost - better.risk_cost
    return worse.risk_percent > better.risk_percent and saved > 0.5 * abs(better.value - worse.value)


def _is_refused_claim(better: Option, worse: Option) -> bool:
    return better.action == PASS and worse.action.verb in (Verb.CHOW, Verb.PUNG)


def _by_hands(better: Option, worse: Option) -> Reason:
    good, bad = better.after, worse.after
    is_claim = _is_refused_claim(better, worse)
    if good.distance < bad.distance:
        is_for_pair = bad.distance - bad.pair_costs <= good.distance - good.pair_costs
        return Reason(Why.PAIR if is_for_pair and better.action.verb is Verb.DISCARD else Why.NEARER)
    aim = _bigger_aim(good, bad)
    is_toward = aim and all(aim.distance < one.distance for one in bad.prospects if one.name == aim.name)
    if aim and is_toward and aim == good.prospects[0]:
        return Reason(Why.BIGGER, aim)
    if good.is_quicker_than(bad) and not is_claim:
        return Reason(Why.WIDER)
    if aim:
        return Reason(Why.BIGGER if aim == good.prospects[0] else Why.KEEP_CHANCE, aim)
    if is_claim:
        return Reason(Why.NO_GAIN)
    return Reason(Why.WIDER if good.unseen > bad.unseen else Why.SHAPE)


def _gain(aim: Prospect, other: Progress) -> float:
    return aim.value - max([one.value for one in other.prospects if one.name == aim.name], default=0)


def _richer_aim(slow: Progress, quick: Progress) -> Prospect | None:
    """Of the aims that pay clearly more than the quick hand's nearest, the one that gains most."""
    nearest = min(quick.prospects, key=lambda aim: (aim.distance, aim.pays), default=None)
    richer = [aim for aim in slow.prospects if nearest and aim.pays > _PAYS_MORE * nearest.pays]
    most = max(richer, key=lambda aim: _gain(aim, quick), default=None)
    return most if most and _gain(most, quick) > _CLOSE * slow.prospects[0].value else None


def _bigger_aim(good: Progress, bad: Progress) -> Prospect | None:
    """The aim that gains most, if that is a fair part of the hand's value and it pays more than others."""
    most = max(good.prospects, key=lambda aim: _gain(aim, bad), default=None)
    if most is None or _gain(most, bad) <= 0.08 * good.prospects[0].value:
        return None
    return most if most.pays > _PAYS_MORE * min(one.pays for one in good.prospects) else None
