"""The engine's speed against two peers, taking turns in one process, in CPU time."""

import gc
import itertools
import sys
import time
from random import Random
from types import FunctionType, ModuleType

from jansou.core.rules import Rules
from jansou.game.agents import EfficiencyAgent, RandomAgent
from jansou.game.environment import Environment
from mahjong.shanten import Shanten

from engine.games import GAMES
from engine.model.events import Answered
from engine.pieces.tiles import KINDS
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.selfplay import play_out
from engine.shapes import SETS, counts_of


def run(rounds=12, memo_hands=100_000, seed=1):
    random = Random(seed)
    figures = _distance(rounds, random)
    figures |= _whole_hands("random", RandomAgent, rounds, random)
    figures |= _whole_hands("greedy", EfficiencyAgent, rounds, random)
    return figures | _memos(memo_hands, random)


def _timed(work, *arguments):
    started = time.process_time()
    result = work(*arguments)
    return time.process_time() - started, result


def _distance(rounds, random):
    """Both get the same lists of 34 counts, and no hand comes twice."""
    print("distance", file=sys.stderr)
    wall, seen = list(range(KINDS)) * 4, set()

    def fresh(number):
        hands = {tuple(counts_of(random.sample(wall, 14))) for _ in range(number)} - seen
        seen.update(hands)
        return [list(hand) for hand in hands]

    def ours(hands):
        return [SETS.missing(bytes(hand), 4) for hand in hands]

    def theirs(hands):
        return [Shanten.calculate_shanten_for_regular_hand(hand) + 1 for hand in hands]

    ours(fresh(50_000))
    theirs(fresh(2_000))
    our_time = their_time = timed = 0
    for _ in range(rounds):
        hands = fresh(5_000)
        (our_lap, our_answers), (their_lap, their_answers) = _timed(ours, hands), _timed(theirs, hands)
        assert our_answers == their_answers, "the distances differ"
        our_time, their_time, timed = our_time + our_lap, their_time + their_lap, timed + len(hands)
    return {
        "distance_vs_mahjong": their_time / our_time,
        "distance_us": 1e6 * our_time / timed,
        "mahjong_distance_us": 1e6 * their_time / timed,
    }


def _our_hands(rules, players, count, random):
    match, decisions = Match.start(rules, {}, count, random), 0
    while not match.is_over:
        hand = play_out(match.deal(GAMES[rules].shuffle(random)), players, random)
        decisions += sum(type(event) is Answered for event in hand.events)
        match = match.after(hand)
    return count, decisions


def _their_hands(agent, random):
    """One whole game, through `observe` and `act` as its own runner drives them."""
    decisions = itertools.count()

    class Counted(agent):
        def act(self, *question):
            next(decisions)
            return super().act(*question)

    environment = Environment(Rules(), seed=random.getrandbits(32))
    environment.run([Counted(random.getrandbits(32)) for _ in range(4)])
    return len(environment.records), next(decisions)


def _whole_hands(player, agent, rounds, random):
    print(f"{player} hands", file=sys.stderr)
    players = [PLAYERS[player]] * 4
    laps = {rules: [] for rules in (*GAMES, "jansou")}
    for rules in GAMES:
        _our_hands(rules, players, 200, random)
    _their_hands(agent, random)
    for _ in range(rounds):
        for rules in GAMES:
            laps[rules].append(_timed(_our_hands, rules, players, 100, random))
        laps["jansou"] += [_timed(_their_hands, agent, random) for _ in range(2)]
    speeds, figures = {}, {}
    for name, timings in laps.items():
        hands = sum(played for _, (played, _) in timings)
        speeds[name] = hands / sum(seconds for seconds, _ in timings)
        figures[f"{player}_{name}_hands_per_second"] = speeds[name]
        figures[f"{player}_{name}_decisions_a_hand"] = sum(made for _, (_, made) in timings) / hands
    return {f"{player}_hands_vs_jansou": min(speeds[rules] for rules in GAMES) / speeds["jansou"]} | figures


def _memos(hands, random):
    players = [PLAYERS[name] for name in ("greedy", "greedy", "greedy", "random")]
    played = 0
    for rules in itertools.cycle(GAMES):
        if played >= hands:
            break
        played += _our_hands(rules, players, min(1000, hands - played), random)[0]
        print(f"memos: {played} of {hands} hands", file=sys.stderr)
    return {"memo_mb": memo_bytes() / 1e6, "memo_hands": played}


def memo_bytes():
    """All that the engine's modules keep alive, their constant tables included, short of code and classes."""
    modules = [module for name, module in sys.modules.items() if name.partition(".")[0] == "engine"]
    waiting = [value for module in modules for name, value in vars(module).items() if name[:2] != "__"]
    counted, total = set(), 0
    while waiting:
        item = waiting.pop()
        if id(item) in counted or isinstance(item, type | ModuleType):
            continue
        counted.add(id(item))
        if isinstance(item, FunctionType):
            waiting += item.__closure__ or ()
        else:
            total += sys.getsizeof(item)
            waiting += gc.get_referents(item)
            if isinstance(item, dict):
                waiting += item
    return total
