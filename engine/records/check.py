"""Plays a record again under the rules, and stops at the first thing that does not hold."""

from itertools import zip_longest
from random import Random

from engine.errors import EngineError, Illegal
from engine.game import Game
from engine.games import find_game
from engine.options import Options
from engine.pieces.tiles import NAMES
from engine.play.hand import Hand
from engine.play.match import Match
from engine.records.record import HandRecord, PaymentRecord, Record, read_record, record_hand
from engine.text.spellings import quote
from engine.text.typed_moves import parse_action
from engine.wall import Shuffle


def check_record(line: bytes) -> list[Hand]:
    """The hands, played again. Raises Unreadable if it is no record, and Illegal if it does not hold."""
    record = read_record(line)
    game = find_game(record.rules)
    options = game.read_options(record.options)
    match = _match_before(record, game, options)
    hands = []
    for written in record.hands:
        _check_start(written, match)
        hand = match.deal(_shuffle(written, game, options))
        _play(written, hand)
        _check_end(written, record_hand(hand))
        match = match.after(hand)
        hands.append(hand)
    return hands


def _match_before(record: Record, game: Game, options: Options) -> Match:
    """A record may begin in mid-match: then its dealer and scores need only be possible."""
    first, seats = record.hands[0], game.seats(options)
    if len(first.scores_before) != seats or sum(first.scores_before) != 0:
        raise Illegal("record-impossible-scores", hand=first.number, seats=seats)
    if first.number > 1:
        is_possible, scores = first.dealer < seats, first.scores_before
    else:
        # A game either fixes its first dealer or draws lots, and these seeds draw every seat.
        is_possible = any(game.first_dealer(options, Random(seed)) == first.dealer for seed in range(64))
        scores = (0,) * seats
    if not is_possible:
        raise Illegal("record-impossible-dealer", hand=first.number, seat=first.dealer)
    jing = None
    if first.number > 1 and game.looks_back(options):
        if first.previous_jing not in NAMES:
            raise Illegal("record-previous-jing", hand=first.number)
        jing = NAMES.index(first.previous_jing)
    return Match(record.rules, record.options, record.length, first.number - 1, first.dealer, scores, jing)


def _check_start(written: HandRecord, match: Match) -> None:
    number = match.played + 1
    if match.is_over:
        raise Illegal("record-past-the-end", hand=written.number, length=match.length)
    _same(number, "number", written.number, number)
    _same(number, "dealer", written.dealer, match.dealer)
    _same(number, "scores_before", list(written.scores_before), list(match.scores))
    due = "—" if match.previous_jing is None else NAMES[match.previous_jing]
    _same(number, "previous_jing", written.previous_jing or "—", due)


def _shuffle(written: HandRecord, game: Game, options: Options) -> Shuffle:
    # Only the one spelling will do, or the text in the record would not be the text that was hashed.
    names = [written.wall[at : at + 2] for at in range(0, len(written.wall), 2)]
    due = [NAMES[tile] for tile in range(game.kinds) if tile not in options.left_out] * 4
    if sorted(names) != sorted(due) or len(written.dice) != game.dice:
        raise Illegal("record-wall", hand=written.number, tiles=len(due), dice=game.dice)
    shuffle = Shuffle(tuple(map(NAMES.index, names)), written.dice, written.salt)
    if shuffle.commitment != written.commitment:
        raise Illegal("record-commitment", hand=written.number)
    return shuffle


def _play(written: HandRecord, hand: Hand) -> None:
    for step, (seat, text) in enumerate(written.actions, 1):
        try:
            hand.act(seat, parse_action(" ".join(text.split())))
        except EngineError as error:
            code = f"record-{error.code}"
            raise Illegal(code, hand=written.number, step=step, seat=seat, part=quote(text)) from None
    if hand.result is None:
        raise Illegal("record-unfinished", hand=written.number, step=len(written.actions))


def _check_end(written: HandRecord, played: HandRecord) -> None:
    for place, (paid, due) in enumerate(zip_longest(written.payments, played.payments), 1):
        if paid != due:
            raise Illegal(
                "record-payment", hand=played.number, place=place, found=_show(paid), due=_show(due)
            )
    _same(played.number, "scores", list(written.scores), list(played.scores))


def _same(hand: int, field: str, found: object, due: object) -> None:
    if found != due:
        raise Illegal("record-differs", hand=hand, field=field, found=quote(str(found)), due=str(due))


def _show(payment: PaymentRecord | None) -> str:
    if payment is None:
        return "—"
    return f"{payment.payer} → {payment.payee}: {payment.amount} ({quote(payment.reason)})"
