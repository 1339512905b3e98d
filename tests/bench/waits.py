"""How often a hand must wait for a person, with standing orders and with none, and what orders cost.

The method is in docs/benchmarks.md. A person here changes orders and plans only in a visit to a prompt that
was counted, and from nothing but their own view.
"""

import sys
from collections import Counter
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import structs

from engine.games import GAMES
from engine.model.events import Asked
from engine.pieces.actions import PASS, Question, Verb
from engine.pieces.melds import Meld, MeldKind
from engine.pieces.tiles import without
from engine.play import advice
from engine.play.match import Match
from engine.play.orders import STARTING_ORDERS, Orders, Plan, carry, follow
from engine.players.baselines import greedy
from engine.players.clear_choices import clear_choice
from engine.players.hard import hard
from engine.players.selfplay import play_out
from engine.shapes import changed, counts_of

KEEP = 0.85
"""A person marks a tile only if the hand keeps this share of its useful tiles without it."""
QUICKEST = Orders(take_wins=True, useful_claims_only=True, discard_draw=True)
"""Orders that a player may choose. They do cost points, which shows that the measure can see a cost."""


def ordered(view, orders, plan):
    """What a table answers for the player, if anything."""
    if found := follow(view, orders, plan):
        return found[0]
    return clear_choice(view, orders, plan) if orders.clear_choices else None


class Person:
    """Chooses as `greedy` does, and leaves no word for later."""

    orders, plan = Orders(), Plan()

    def choose(self, view, random):
        return greedy(view, random)

    def leave(self, view):
        """The end of a visit: the move is made, and play has come to rest on somebody else."""


class Newcomer(Person):
    """Leaves the starting order on, and does no more."""

    orders = STARTING_ORDERS


class Planner(Person):
    """Also says what to do next, before each move and again before leaving."""

    orders = STARTING_ORDERS

    def choose(self, view, random):
        action = greedy(view, random)
        now = (view.hand, advice.own_melds(view))
        if action.verb in (Verb.CHOW, Verb.PUNG):
            tiles, melds = advice.after_meld(view, action)
            calculator = GAMES[view.rules].calculator(melds, view.wilds)
            tile = calculator.choices(counts_of(tiles), advice.unseen_counts(view), nearest=True)[0].tile
            # The claim may fail, so what is said now must suit both hands.
            self.prepare(view, (without(tiles, [tile]), melds), now, after_claim=tile)
        elif action.verb is Verb.DISCARD:
            self.prepare(view, (without(view.hand, [action.tile]), now[1]))
        elif action == PASS:
            self.prepare(view, now)
        return action

    def leave(self, view):
        if len(view.hand) % 3 == 1:
            self.prepare(view, (view.hand, advice.own_melds(view)))

    def prepare(self, view, *hands, after_claim=None):
        game, unseen = GAMES[view.rules], advice.unseen_counts(view)
        spares = [spare_tiles(game, view.wilds, *hand, unseen) for hand in hands]
        pungs = [useful_pungs(game, view.wilds, *hand) for hand in hands]
        wanted = tuple(tile for tile in pungs[0] if tile in pungs[-1])
        self.orders = structs.replace(STARTING_ORDERS, discard_when_ready=True, claim_tiles=wanted)
        self.plan = Plan(next((tile for tile in spares[0] if tile in spares[-1]), None), after_claim)


def spare_tiles(game, wilds, tiles, melds, unseen):
    """Those that the hand would hardly miss, the least useful first: it is as near to a win without."""
    calculator, counts = game.calculator(melds, wilds), counts_of(tiles)
    now, enough = calculator.distance(counts), KEEP * sum(unseen[tile] for tile in calculator.useful(counts))
    return [
        one.tile for one in calculator.choices(counts, unseen) if one.distance == now and one.unseen >= enough
    ]


def useful_pungs(game, wilds, tiles, melds):
    counts = counts_of(tiles)
    now = game.calculator(melds, wilds).distance(counts)

    def distance_after(tile):
        calculator = game.calculator((*melds, Meld(MeldKind.PUNG, (tile,) * 3)), wilds)
        return max(1, calculator.distance(changed(counts, tile, -2)))

    return [tile for tile, held in enumerate(counts) if held == 2 and distance_after(tile) < now]


def play(hand, people, tally, random):
    """Orders answer first. A window that is still open then is one wait, however many people it needs."""

    def answer(seat, view, action):
        people[seat].plan = carry(people[seat].plan, view, action)
        return any(isinstance(event, Asked) for event in hand.act(seat, action)) or not hand.prompts

    present = None
    while hand.prompts:
        asked = []
        for seat in hand.prompts:
            view = hand.view(seat)
            if action := ordered(view, people[seat].orders, people[seat].plan):
                judge(view, action, tally, random)
                if answer(seat, view, action):
                    break
            else:
                asked.append((seat, view))
        else:
            tally["waits"] += 1
            # Only the last to answer is still there to see where play came to rest.
            if present is not None and present not in hand.prompts:
                people[present].leave(hand.view(present))
            for seat, view in asked:
                present = seat
                if answer(seat, view, people[seat].choose(view, random)):
                    break


def judge(view, action, tally, random):
    """Holds an automatic move against what `greedy` would have done."""
    if action.verb is Verb.DISCARD:
        choices = {choice.tile: choice for choice in advice.discards(view)}
        made, best = choices[action.tile], choices[greedy(view, random).tile]
        tally["discards"] += 1
        tally["farther"] += made.distance > best.distance
        tally["worse"] += made.distance > best.distance or made.unseen < best.unseen
    elif view.prompt.question is Question.CLAIM:
        tally["claims"] += 1
        tally["other_claims"] += action != greedy(view, random)


def measure(rules, person, hands, seed):
    tally, random = Counter(), Random(seed)
    for _ in range(hands):
        hand = Match.start(rules, {}, 1, random).deal(GAMES[rules].shuffle(random))
        # The players have a source of their own, so that all runs get the same walls.
        play(hand, [person() for _ in hand.scores], tally, Random(seed))
    return tally


def costs(rules, order_sets, walls, seed):
    """For each set of orders, what each wall cost a `hard` seat that had them, averaged over the seats."""
    random, found = Random(seed), [[] for _ in order_sets]
    for _ in range(walls):
        match, shuffle = Match.start(rules, {}, 1, random), GAMES[rules].shuffle(random)
        # The same view gets the same answer, and most views come again when the wall is played again.
        think = cache(lambda view: hard(view, random))
        plain = scores(match.deal(shuffle), think, None, None)
        for orders, lost in zip(order_sets, found, strict=True):
            lost.append(
                fmean(
                    before - scores(match.deal(shuffle), think, seat, orders)[seat]
                    for seat, before in enumerate(plain)
                )
            )
    return found


def scores(hand, think, seat, orders):
    def player(view, _):
        return (view.seat == seat and ordered(view, orders, Plan())) or think(view)

    return play_out(hand, [player] * len(hand.scores), None).scores


def run(hands=1000, walls=1000, seed=2):
    figures, planned = {}, {}
    for rules in GAMES:
        print(f"{rules}: {hands} hands, three times", file=sys.stderr)
        plain, tally = measure(rules, Person, hands, seed), measure(rules, Planner, hands, seed)
        planned[rules], starting = tally, measure(rules, Newcomer, hands, seed)
        figures |= {
            f"{rules}_waits_ratio": tally["waits"] / plain["waits"],
            f"{rules}_starting_waits_ratio": starting["waits"] / plain["waits"],
            f"{rules}_waits_without": plain["waits"] / hands,
            f"{rules}_waits_with": tally["waits"] / hands,
            f"{rules}_worse_discards": tally["worse"] / tally["discards"],
            f"{rules}_other_claims": tally["other_claims"] / tally["claims"],
        }
        print(f"{rules}: {walls} walls, with and without orders", file=sys.stderr)
        by_orders = costs(rules, (STARTING_ORDERS, QUICKEST), walls, seed)
        for name, lost in zip(("orders_cost", "quickest_cost"), by_orders, strict=True):
            figures |= {f"{rules}_{name}": fmean(lost), f"{rules}_{name}_error": stdev(lost) / sqrt(walls)}
    return figures | {
        "worse_discards": max(figures[f"{rules}_worse_discards"] for rules in GAMES),
        "distance_lost": sum(tally["farther"] for tally in planned.values()),
        "hands": hands,
        "walls": walls,
    }
