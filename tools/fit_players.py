"""Fits engine/players/weights.json by self-play: `python tools/fit_players.py [GAME]…`.

It starts from the weights that are there, so a second run refines the first. Two things are fitted.
How the table behaves (who finishes when, what is discarded and waited on) is counted in played hands.
What a hand is worth at a glance is brought to agree with what it is worth one step ahead.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from random import Random

from msgspec import Struct, json

from engine.games import GAMES
from engine.model.view import View
from engine.pieces.actions import Action, Verb
from engine.play import advice
from engine.play.hand import Hand
from engine.play.match import Match
from engine.players import PLAYERS
from engine.players.prospects import BLEND, Case, Prospects, Tables, aim_features
from engine.players.race import FINISHES, WAITS, Race, thrown_features, wait_features, wall_features
from engine.players.search import Search
from engine.players.weights import FILE, Weights, all_weights
from engine.shapes import Counts, changed, counts_of

TABLE = ("hard", "normal", "greedy", "greedy")

Features = tuple[str, ...]


class Observed(Struct):
    """How often something with some features happened, and how often it would have without any weight."""

    happened: float = 0.0
    expected: float = 0.0

    def add(self, happened: float, expected: float) -> None:
        self.happened += happened
        self.expected += expected


Observations = dict[Features, Observed]


def race_of(view: View, weights: Weights) -> Race:
    game = GAMES[view.rules]
    return Race(game.lore(game, view), weights)


def watch(hand: Hand, random: Random, weights: Weights, observations: Observations) -> Iterator[View]:
    """Plays the hand, observations what the seats did, and yields the views in which one had to discard."""
    names = random.sample(TABLE, len(TABLE))
    watching: dict[int, Race] = {}
    while prompts := hand.prompts:
        seat = next(iter(prompts))
        view = hand.view(seat)
        action = PLAYERS[names[seat]](view, random)
        if action.verb is Verb.DISCARD:
            if seat in watching:
                tally_finishes(watching[seat], (), observations)
            watching[seat] = race = race_of(view, weights)
            if random.random() < 0.5:
                tally_waits(race, hand, observations)
            tally_tiles(hand, seat, action, random, weights, observations)
            if names[seat] == "hard" or random.random() < 0.2:
                yield view
        hand.act(seat, action)
    assert hand.result is not None
    for race in watching.values():
        tally_finishes(race, tuple(win.seat for win in hand.result.wins), observations)


def tally_tiles(
    hand: Hand, seat: int, action: Action, random: Random, weights: Weights, observations: Observations
) -> None:
    """What one onlooker might have guessed of this discard, and of the wall."""
    seats = hand.open_view().seats
    watcher = random.choice([index for index in range(len(seats)) if index != seat])
    race = race_of(hand.view(watcher), weights)
    held = Counter(
        tile for index, other in enumerate(seats) if index != watcher for tile in other.tiles or ()
    )
    in_wall = 1 - held.total() / race.total
    for tile, (left, sign) in enumerate(zip(race.unseen, race.signs(), strict=True)):
        if left:
            observations[wall_features(sign)].add(left - held[tile], left * in_wall)
        if left and sign[1]:
            observations[thrown_features(sign)].add(tile == action.tile, left / race.total)


def tally_finishes(race: Race, winners: tuple[int, ...], observations: Observations) -> None:
    for index, other in enumerate(race.lore.view.seats):
        if index != race.lore.seat:
            # A round that somebody else ended gave this seat about half its chances.
            exposed = 0.5 if winners and index not in winners else 1.0
            observations[tuple(race.finish_features(other))].add(index in winners, exposed * FINISHES)


def tally_waits(race: Race, hand: Hand, observations: Observations) -> None:
    view, seat = race.lore.view, race.lore.seat
    for index, other in enumerate(view.seats):
        if index == seat:
            continue
        theirs = hand.view(index)
        waits = hand.game.outlook(theirs).waits
        for tile in set(view.hand):
            wins = (
                tile in waits
                and advice.worth(theirs, theirs.hand, advice.own_melds(theirs), tile, seat) is not None
            )
            observations[*race.seat_wait_features(other), *wait_features(race.wait_sign(other, tile))].add(
                wins, WAITS
            )


def fit_counts(observations: Observations, weights: Weights) -> None:
    """Iterative proportional fitting, with each factor drawn a little towards 1."""
    users = defaultdict(list)
    for features in observations:
        for feature in features:
            users[feature].append(features)
            weights[feature] = 1.0
    for _ in range(8):
        for feature, cases in users.items():
            happened = sum(observations[case].happened for case in cases)
            expected = (
                sum(observations[case].expected * weights.times(case) for case in cases) / weights[feature]
            )
            weights[feature] = (happened + 2) / (expected + 2)
    weights.of.cache_clear()


def position(view: View, random: Random, weights: Weights) -> Counts:
    """The hand after one of its better discards."""
    counts, melds = counts_of(view.hand), advice.own_melds(view)
    prospects = Search(race_of(view, weights), counts).prospects(melds)
    values = prospects.discards(counts)
    tiles = sorted(values, key=lambda tile: -values[tile])
    return changed(counts, random.choice(tiles[:1] + tiles[:4]), -1)


def look_ahead(view: View, random: Random, weights: Weights) -> tuple[Race, Counts, float]:
    counts, race = position(view, random, weights), race_of(view, weights)
    return race, counts, Search(race, counts).ahead(counts, advice.own_melds(view))[0]


def fit_glances(targets: list[tuple[Race, Counts, float]], weights: Weights) -> float:
    """One round of fitted value iteration. Returns the error that is left, as a share of the values."""
    cases = []
    for race, counts, target in targets:
        melds = advice.own_melds(race.lore.view)
        weighed: list[Case] = []
        leads = Prospects(Tables(race, 0), race.lore.aims(melds), 4 - len(melds)).leads(counts, None, weighed)
        parts = [(lead[0], aim_features(case)) for lead, case in zip(leads, weighed, strict=True)]
        least = 0.1 * max([value for value, _ in parts], default=0)
        if least and target > 0.05:
            cases.append((target, [(value / weights.times(of), of) for value, of in parts if value > least]))
    for _ in range(12):
        wanted: dict[str, float] = defaultdict(float)
        given: dict[str, float] = defaultdict(float)
        error = 0.0
        for target, parts in cases:
            powers = [(value * weights.times(names)) ** BLEND for value, names in parts]
            total = sum(powers)
            glanced = total ** (1 / BLEND)
            error += abs(target - glanced)
            for power, (_, names) in zip(powers, parts, strict=True):
                for name in names:
                    wanted[name] += power / total * target / glanced**0.5
                    given[name] += power / total * glanced**0.5
        for name in wanted:
            weight = weights.get(name, 1.0)
            # Several factors bear on each value and all move at once, so each goes only part of the way.
            weights[name] = weight * ((wanted[name] + 2) / (given[name] + 2 * weight**0.5)) ** 0.3
    weights.of.cache_clear()
    return error / sum(target for target, _ in cases)


def fit(rules: str, hands: int, rounds: int, positions: int, seed: int) -> None:
    weights = all_weights().setdefault(rules, Weights({}))
    random = Random(f"fit/{rules}/{seed}")
    observations: Observations = defaultdict(Observed)
    views: list[View] = []
    for _ in range(hands):
        hand = Match.start(rules, {}, 1, random).deal(GAMES[rules].shuffle(random))
        views += watch(hand, random, weights, observations)
    fit_counts(observations, weights)
    for _ in range(rounds):
        sample = random.sample(views, min(positions, len(views)))
        error = fit_glances([look_ahead(view, random, weights) for view in sample], weights)
        print(f"{rules}: a glance is {error:.1%} from a step ahead", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    for name, default in (("hands", 1200), ("rounds", 3), ("positions", 6000), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    for rules in given.games:
        fit(rules, given.hands, given.rounds, given.positions, given.seed)
        save()


def save() -> None:
    rounded = {
        rules: {name: float(f"{weight:.3g}") for name, weight in sorted(weights.items())}
        for rules, weights in all_weights().items()
    }
    with open(str(FILE), "wb") as file:
        file.write(json.format(json.encode(rounded), indent=1) + b"\n")


if __name__ == "__main__":
    main()
