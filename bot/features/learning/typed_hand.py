"""A hand that was played with real tiles, as somebody at that table tells it.

Nobody there knows a seat's number, so seats are named by where they are from the hand being scored.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bot.refusal import Markup, Refusal
from bot.words import Words
from engine.errors import EngineError, Illegal, Unreadable
from engine.game import Game
from engine.model.situation import Occasion
from engine.pieces.tiles import without
from engine.records.scrutiny import Unused, check_kong_feeders, check_possible, unused_parts
from engine.records.situation_line import READY_HAND, Settled, settle_line
from engine.settlement import net_changes
from engine.text.notation import format_hand, parse_hand, parse_tiles
from engine.text.spellings import fold, quote

OWN = "own"
PLACES = (OWN, "right", "across", "left")
"""In playing order."""
DRAWN = "drawn"
OCCASIONS = (*map(str, Occasion), DRAWN)
NONE = "none"

_NONE_WORDS = (NONE, "no", "0", "-", "无", "無", "没", "沒", "没有", "沒有")
_PLACES_AT = {4: PLACES, 3: (OWN, "right", "left"), 2: (OWN, "across")}


@dataclass(frozen=True, kw_only=True)
class TypedHand:
    game: Game
    options: Mapping[str, Any]
    hands: Mapping[str, str]
    """By place."""
    winning_tile: str = ""
    discarder: str = OWN
    dealer: str | None = None
    occasion: str | None = None
    piao: str = ""
    thrown: str = ""
    also_won: bool = False
    dice: Mapping[str, str] = field(default_factory=dict)
    """By place, the digits rolled for its opening hands."""
    also_owned: Mapping[str, str] = field(default_factory=dict)
    """By place, more tiles that it held or threw."""
    as_given: Mapping[str, object] = field(default_factory=dict)
    """Fields of a line of `majiang score` that need no reading here."""

    @property
    def places(self) -> Sequence[str]:
        return _PLACES_AT[self.game.seats(self.game.read_options(self.options))]

    def settle(self, words: Words) -> Settled:
        """Raises Refusal or an EngineError. The dealer is asked for only where it changes the payments."""
        try:
            line = self._line()
            dealers = [self._seat(self.dealer)] if self.dealer else range(len(self.places))
            found = _settle_for_each(line, dealers)
            check_possible(found[0].situation)
            check_kong_feeders(found[0])
        except Unreadable as error:
            raise self._in_plain_words(error, words) from None
        except Illegal as error:
            who = words(f"place-{self.places[int(error.details.get('seat', 0))]}")
            raise Refusal("score-no-win", who=who, reason=Markup(words.error(error))) from None
        if len({tuple(net_changes(one.result.payments, len(self.places))) for one in found}) > 1:
            raise Refusal("score-which-dealer")
        return found[0]

    def unused(self, settled: Settled) -> list[Unused]:
        """A stake that the house rules fix was not typed, and is nothing to ask about."""
        return [one for one in unused_parts(settled, 0) if one.part != "piao" or self.piao]

    def _line(self) -> dict[str, object]:
        seats: list[dict[str, Any]] = [{"piao": stake} for stake in self._stakes()]
        for place, text in self.hands.items():
            seats[self._seat(place)]["hand"] = format_hand(*parse_hand(text, self._seat))
        seats[0]["discards"] = self.thrown
        if self.occasion not in (DRAWN, Occasion.DEAL):
            self._name_winners(seats)
        elif self.winning_tile or self.discarder != OWN or self.also_won:
            raise Refusal("score-nobody-won")
        for place, digits in self.dice.items():
            seats[self._seat(place)]["dice"] = list(map(int, digits))
        for place, tiles in self.also_owned.items():
            # As discards they cannot overfill a hand, but so early there are no discards yet.
            part = "hand" if self.occasion in (Occasion.DEAL, Occasion.FIRST) else "discards"
            seat = seats[self._seat(place)]
            seat[part] = f"{tiles} {seat.get(part, '')}"
        if self.occasion == Occasion.DEAL and self.game.has_openings(self.game.read_options(self.options)):
            # What a hand lacks can be paid for too, so a part of one would be overpaid.
            sizes = [_size(seat["hand"]) for seat in seats if "hand" in seat]
            if min(sizes) < READY_HAND:
                raise Refusal("score-whole-hands")
        return {
            "rules": self.game.name,
            "options": dict(self.options),
            "seats": seats,
            "from": None if self.discarder == OWN else self._seat(self.discarder),
            "event": None if self.occasion == DRAWN else self.occasion,
            **self.as_given,
        }

    def _name_winners(self, seats: list[dict[str, Any]]) -> None:
        size, won_on = _size(seats[0]["hand"]), parse_tiles(self.winning_tile)
        if not won_on:
            raise Refusal("score-which-tile")
        tiles, melds = parse_hand(seats[0]["hand"])
        if size == READY_HAND + 1:
            if not (included := [tile for tile in won_on if tile in tiles]):
                raise Refusal("score-tile-not-in-hand", text=quote(self.winning_tile))
            seats[0]["hand"] = format_hand(without(tiles, included[:1]), melds)
        others = [seat for seat in seats[1:] if self.also_won and _size(seat.get("hand", "")) == READY_HAND]
        if self.also_won and not others:
            raise Refusal("score-nobody-else")
        for seat in (seats[0], *others):
            seat["wins_on"] = self.winning_tile

    def _stakes(self) -> list[int]:
        """One number is everybody's. With none, the stake is the least that the house rules allow."""
        count = len(self.places)
        given = re.findall(r"[^\s,;、/]+", fold(self.piao))
        if len(given) not in (0, 1, count) or not all(re.fullmatch(r"[0-9]{1,2}", one) for one in given):
            raise Refusal("score-piao", text=quote(self.piao), seats=count)
        stakes = [int(one) for one in given] or [self.game.stakes(self.game.read_options(self.options))[0]]
        return stakes * (count // len(stakes))

    def _seat(self, place: str) -> int:
        places = self.places
        if len(places) == 2:
            return int(place != OWN)
        if place not in places:
            raise Refusal("score-nobody-across")
        return places.index(place)

    def _in_plain_words(self, error: EngineError, words: Words) -> Exception:
        """The engine's own message, unless that speaks of seat numbers or JSON fields."""
        if f"refusal-score-{error.code}" not in words:
            return error
        details = dict(error.details)
        if "seat" in details:
            details["who"] = words(f"place-{self.places[int(details['seat'])]}")
        if (key := f"score-field-{details.get('part')}") in words:
            details["part"] = words(key)
        return Refusal(f"score-{error.code}", **details)


def unless_none(text: str | None) -> str:
    """Empty if the option was left out, or says that there is none."""
    return "" if text is None or fold(text).strip() in _NONE_WORDS else text


def _size(hand: str) -> int:
    tiles, melds = parse_hand(hand)
    return len(tiles) + 3 * len(melds)


def _settle_for_each(line: dict[str, object], dealers: Sequence[int]) -> list[Settled]:
    """Leaves out the dealers with whom it is no win, as a heavenly one is with all but the winner."""
    found, refusals = [], []
    for dealer in dealers:
        try:
            found.append(settle_line({**line, "dealer": dealer}, whole=False))
        except Illegal as refusal:
            refusals.append(refusal)
    if not found:
        raise next((one for one in refusals if one.code != "not-the-dealers-tile"), refusals[0])
    return found
