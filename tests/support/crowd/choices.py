"""How scripted people choose."""

from random import Random

from engine.pieces.actions import Verb
from engine.pieces.tiles import is_honour
from engine.players import PLAYERS
from engine.text.typed_moves import format_action, parse_action


def by_eye(random, *, dozing=0.0):
    """From the panel alone: wins, often claims, throws a loose tile, and ignores `dozing` of the claims."""
    ignored = set()

    def choose(sight, moves):
        actions = {move: parse_action(move) for move in moves}
        discards = [move for move, action in actions.items() if action.verb is Verb.DISCARD]
        if gains := [move for move, action in actions.items() if action.verb in (Verb.WIN, Verb.DECLARE)]:
            return gains[0]
        if discards:
            return min(
                discards, key=lambda move: _company(actions[move].tile, sight.tiles) + 2 * random.random()
            )
        prompt = (sight.table, sight.reader, sight.offer)
        if prompt in ignored or ("pass" in moves and random.random() < dozing):
            ignored.add(prompt)
            return None
        return random.choice(moves)

    return choose


def as_greedy(records):
    """As `greedy` does, which needs the seat's view: that is read from the bot's database."""

    def choose(sight, moves):
        if not records.value("SELECT count(*) FROM hands WHERE match_id = ?", sight.table):
            return None  # It began after the backup that has been restored.
        snapshot = records.snapshot(sight.table)
        view = snapshot.view(snapshot.table.seat_of(sight.reader))
        if not view.prompt or (view.number, view.prompt.number) != sight.offer[:2]:
            return moves[0]  # The panel is behind, and the tap will be refused.
        return format_action(PLAYERS["greedy"](view, Random(0)))

    return choose


def _company(tile, tiles):
    near = [abs(other - tile) for other in tiles if other // 9 == tile // 9]
    return sum(3 - gap for gap in near if gap == 0 or (gap < 3 and not is_honour(tile)))
