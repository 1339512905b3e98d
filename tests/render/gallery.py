"""Every kind of picture, by name, as a function of the style."""

from functools import cache, partial
from itertools import accumulate
from random import Random

from msgspec.structs import replace

from engine.settlement import Pattern
from render.board import draw_board
from render.example import draw_groups
from render.hand import draw_hand, draw_hand_grid
from render.leaderboard import Leaderboard, RankedRow, draw_leaderboard
from render.profile import BestHand, ProfileCard, Rating, Rivalry, draw_profile, draw_records
from render.settlement import draw_settlement, settlement_parts
from tests.render import scenes
from tests.render.scenes import CROWDED_NAMES, HARD_NAMES, NAMES, first, midgame


def board(view, names=NAMES, **flags):
    return lambda style: draw_board(view, names[: len(view.seats)], style, **flags)


def own_settlement(view, names, reader):
    return partial(draw_settlement, view, names, reader=reader)


def settlement(view, names=NAMES):
    return [partial(draw, view, names[: len(view.seats)]) for draw in settlement_parts(view).values()]


def example(view):
    win = view.result.wins[0]
    return lambda style: draw_groups(win.groups, style, view.wilds, win.tiles[0])


def leaderboard(names, own=None, top=1873):
    rows = tuple(
        RankedRow(
            place,
            name,
            top - place * 37,
            140 // place,
            provisional=place % 4 == 0,
            own=not own and place == 2,
        )
        for place, name in enumerate(names, 1)
    )

    def draw(style):
        return draw_leaderboard(
            Leaderboard(style.words("picture-rating"), style.words("game-changsha"), rows, own), style
        )

    return draw


def profile(view, name, part=draw_profile, **parts):
    def draw(style):
        game = style.words(f"game-{view.rules}")
        return part(
            ProfileCard(
                name,
                game,
                parts.get("places", (31, 24, 18, 15)),
                0.27,
                0.41,
                0.12,
                **{key: part for key, part in parts.items() if key != "places"},
            ),
            style,
        )

    return draw


def veteran(view, name):
    random, win = Random(3), view.result.wins[0]
    curve = tuple(accumulate((random.randint(-22, 28) for _ in range(50)), initial=1500))
    parts = {
        "rating": Rating(curve, 12, 4870, provisional=False),
        "best_hand": BestHand(win, 96, view.wilds),
        "big_hands": (
            Pattern("all_pungs", 14),
            Pattern("seven_pairs", 6),
            Pattern("heavenly"),
            *win.patterns[1:],
        ),
        "best_chongguan": max(view.result.tallies, key=lambda tally: tally.value, default=None),
        "rivalry": Rivalry("Orchid", 9, 1, 6),
    }
    return [profile(view, name, part, **parts) for part in (draw_profile, draw_records)]


def late(view):
    return view.tiles_left < 3 and view.dice and view.drawn is not None


@cache
def pictures():
    changsha, yongfeng = midgame("changsha"), midgame("yongfeng", piao="free")
    big, chongguan = scenes.big_changsha_win(), scenes.chongguan()
    undealt = first("changsha", lambda view: not view.dice, piao="free")
    drawn = first("yongfeng", lambda view: view.result and not view.result.wins, "random")
    won = first("yongfeng", lambda view: view.result and view.result.wins)
    turned = first("changsha", lambda view: view.latest and view.latest.how == "turned_up", "random")

    def own(count):
        return first(
            "yongfeng",
            lambda view: (
                view.drawn is not None
                and len(view.seats[view.seat].melds) == count
                and set(view.hand) & set(view.wilds)
            ),
            "random",
        )

    named = {
        "board-changsha": board(changsha),
        "board-yongfeng": board(yongfeng),
        "board-before-the-deal": board(undealt),
        "board-just-dealt": board(first("yongfeng", lambda view: view.dice)),
        "board-turned-up": board(turned),
        "board-three-seats": board(midgame("changsha", seats=3, piao="2")),
        "board-last-tiles": board(first("yongfeng", late, "random"), HARD_NAMES[:4]),
        "board-four-kongs": board(scenes.four_kongs(), CROWDED_NAMES),
        "board-thirty-discards": board(scenes.thirty_discards(), HARD_NAMES[9:]),
        "board-finished": board(won),
        "board-replay": board(replace(drawn, result=None, turn=2), tall=True),
        "own-changsha": board(changsha, reader=changsha.seat),
        "own-yongfeng": board(scenes.with_seats(yongfeng, *[{"just_drawn": (1, 4, 5)}] * 4), reader=0),
        "own-three-seats": board(midgame("changsha", seats=3, piao="2"), reader=1),
        "own-four-kongs": board(scenes.four_kongs(), CROWDED_NAMES, reader=0),
        "own-thirty-discards": board(scenes.thirty_discards(), HARD_NAMES[9:], reader=0),
        "own-last-tiles": board(first("yongfeng", late, "random"), HARD_NAMES[:4], reader=2),
        "own-replay": board(replace(drawn, result=None, turn=2), reader=1, tall=True),
        "own-settlement": own_settlement(chongguan, NAMES, 0),
        "own-three-winners": own_settlement(scenes.three_winners(), CROWDED_NAMES, 1),
        "grid-yongfeng": partial(draw_hand_grid, own(0)),
        "grid-changsha": partial(draw_hand_grid, changsha),
        "grid-three-melds": partial(draw_hand_grid, own(3)),
        "grid-four-kongs": partial(draw_hand_grid, scenes.four_kongs()),
        "grid-before-the-deal": partial(draw_hand_grid, undealt),
        "hand-changsha": partial(draw_hand, changsha),
        "hand-yongfeng": partial(draw_hand, own(0)),
        "hand-two-melds": partial(draw_hand, own(2)),
        "hand-three-melds": partial(draw_hand, own(3)),
        "hand-four-kongs": partial(draw_hand, scenes.four_kongs()),
        "hand-off-turn": partial(draw_hand, first("changsha", lambda view: len(view.hand) == 13)),
        "hand-before-the-deal": partial(draw_hand, undealt),
        "example-changsha": example(big),
        "example-wilds": example(chongguan),
        "settlement-changsha": settlement(big),
        "settlement-yongfeng": settlement(chongguan),
        "settlement-played": settlement(won),
        "settlement-two-seats": settlement(
            first(
                "changsha",
                lambda view: (
                    view.result and view.result.wins and any(bird.seat is None for bird in view.result.birds)
                ),
                seats=2,
            )
        ),
        "settlement-drawn": settlement(drawn),
        "settlement-three-winners": settlement(scenes.three_winners(), CROWDED_NAMES),
        "settlement-six-birds": settlement(scenes.six_birds_on_one_seat(), HARD_NAMES[4:8]),
        "leaderboard-few": leaderboard(NAMES),
        "leaderboard-hard-names": leaderboard(
            HARD_NAMES, RankedRow(4870, "W" * 32, -99999, 1234, True, True), 99999
        ),
        "leaderboard-empty": leaderboard(()),
        "profile-changsha": veteran(big, "Plum"),
        "profile-yongfeng": veteran(chongguan, "龘" * 32),
        "profile-newcomer": profile(big, "🎉", places=(0, 0, 1, 0), rating=Rating((1500, 1500), 1, 1, True)),
    }
    # What takes several pictures is a list, and its second is called `name-2`.
    return {
        f"{name}-{number}".removesuffix("-1"): draw
        for name, parts in named.items()
        for number, draw in enumerate(parts if isinstance(parts, list) else [parts], 1)
    }
