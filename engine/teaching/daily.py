"""The daily hand: choosing a wall on which skill shows, and computers that always answer alike."""

from random import Random

from msgspec import Struct

from engine.game import Game
from engine.model.events import Answered
from engine.model.view import View
from engine.pieces.actions import Action, Prompt, Verb
from engine.play.hand import Hand
from engine.play.match import Match
from engine.players import PLAYERS, Player
from engine.wall import Shuffle

OPPONENT = "normal"
DECISIONS = range(8, 21)


class Score(Struct, frozen=True):
    """How a seat did. It tells no tile, so anybody may see it."""

    points: int
    turns: int
    """Its discards, and its win."""
    won: bool


class DailyDeal(Struct, frozen=True):
    match: Match
    shuffle: Shuffle
    seat: int
    par: Score
    """What `hard` makes of it."""


def choose_deal(game: Game, seed: str) -> DailyDeal:
    """The seed's first wall that `hard` wins and `easy` does not. It plays many hands, so it is slow."""
    random = Random(f"{seed} {game.name}")
    while True:
        match, shuffle = Match.start(game.name, {}, 1, random), game.shuffle(random)
        seat = random.randrange(len(match.scores))
        hand = play_on(match.deal(shuffle), seat, PLAYERS["hard"])
        par = score_of(hand, seat)
        if not par.won or len(_answers(hand, seat)) not in DECISIONS:
            continue
        if not score_of(play_on(match.deal(shuffle), seat, PLAYERS["easy"]), seat).won:
            return DailyDeal(match, shuffle, seat, par)


def luck_for(hand: Hand, prompt: Prompt) -> Random:
    """A computer's own chance. It depends on nothing that differs between two people's tables."""
    return Random(f"{hand.shuffle.salt} {prompt.seat} {prompt.number}")


def play_on(hand: Hand, seat: int, player: Player) -> Hand:
    """Plays to the end, in place. As at a table, the computers have answered before the seat does."""
    while prompts := hand.prompts:
        prompt = min(prompts.values(), key=lambda one: one.seat == seat)
        choose = player if prompt.seat == seat else PLAYERS[OPPONENT]
        hand.act(prompt.seat, choose(hand.view(prompt.seat), luck_for(hand, prompt)))
    return hand


def absent(view: View, random: Random) -> Action:
    """Plays as a timeout would."""
    assert view.prompt
    return view.prompt.default


def score_of(hand: Hand, seat: int) -> Score:
    assert hand.result
    won = any(win.seat == seat for win in hand.result.wins)
    discards = sum(action.verb is Verb.DISCARD for action in _answers(hand, seat))
    return Score(hand.scores[seat], discards + won, won)


def _answers(hand: Hand, seat: int) -> list[Action]:
    return [event.action for event in hand.events if isinstance(event, Answered) and event.seat == seat]
