"""`python -m tests.render.readme docs/images` draws the READMEs' pictures from seeded computer play."""

import argparse
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.features.standings.profile_screens import card_of
from data.sqlite import schema
from data.standings.leaderboards import Board, leaderboard
from data.standings.profiles import profile
from data.standings.rivals import HeadToHead
from engine.games import GAMES
from engine.play.match import Match
from render.board import draw_board
from render.hand import draw_hand_grid
from render.leaderboard import Leaderboard, RankedRow, draw_leaderboard
from render.profile import draw_profile
from render.settlement import draw_settlement
from tests.data.playing import NOON, SERVER, person, play, record
from tests.render.scenes import steps, style_in

FLOWERS = {
    "en": ("Plum", "Orchid", "Lotus", "Peony", "Camellia", "Azalea", "Magnolia", "Jasmine"),
    "zh-CN": ("梅花", "兰花", "荷花", "牡丹", "山茶", "杜鹃", "玉兰", "茉莉"),
}
MATCHES = 60


def seen_in_play(rules, wanted, **options):
    """The first view that is as wanted, after a match's first hand so that there are scores."""
    for seed in range(1000):
        random = Random(seed)
        match = Match.start(rules, options, 8, random)
        while not match.is_over:
            hand = match.deal(GAMES[rules].shuffle(random))
            for _ in steps(hand, "greedy", random):
                if match.played and wanted(view := hand.view(next(iter(hand.prompts), None))):
                    return view
            match = match.after(hand)
    raise LookupError("play never got there")


def well_under_way(view):
    melds = [len(seat.melds) for seat in view.seats]
    discards = [len(seat.discards) for seat in view.seats]
    on_turn = view.turn is not None and view.latest
    return on_turn and min(discards) >= 9 and max(discards) <= 13 and sum(melds) >= 6 and max(melds) <= 3


def with_jing_and_a_meld(view):
    return view.drawn is not None and len(view.seats[view.seat].melds) == 1 and jing_held(view) == 2


def jing_held(view):
    return sum(tile in view.wilds for tile in view.hand)


def big_hand_with_birds(view):
    result = view.result
    return result and len(result.wins) == 1 and result.wins[0].patterns and len(result.birds) == 2


def chongguan(view):
    result = view.result
    if not (
        result
        and result.wins
        and result.wins[0].patterns[0].name == "small_pairs"
        and len(result.payments) <= 18
    ):
        return False
    win = result.wins[0]
    stood_in = any(group.faces != group.tiles for group in win.groups)
    return stood_in and any(
        tally.steps and tally.seat == win.seat and tally.value > 20 for tally in result.tallies
    )


def standings(names, style):
    """The leaderboard and its leader's profile, after matches among eight players."""
    random = Random(0)
    with TemporaryDirectory() as folder, closing(schema.connect_writer(Path(folder, "db"))) as connection:
        connection.execute("BEGIN")
        for number in range(MATCHES):
            users = random.sample(range(len(names)), 4)
            seated = [person(seat, user + 1, name=names[user]) for seat, user in enumerate(users)]
            record(connection, number + 1, seated, played=play(seed=number, length=4), at=NOON + number)
        page = leaderboard(connection, Board(SERVER, "changsha"), NOON)
        leader = profile(connection, SERVER, "changsha", page.rows[0].user_id)
    game = style.words("game-changsha")
    rows = [RankedRow(row.place, row.name, row.value, row.matches, row.provisional) for row in page.rows]
    card = card_of(leader, game, HeadToHead(), asker="")
    board = Leaderboard(style.words("picture-rating"), game, tuple(rows))
    return {"leaderboard": draw_leaderboard(board, style), "profile": draw_profile(card, style)}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.render.readme", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    boards = {rules: seen_in_play(rules, well_under_way) for rules in GAMES}
    hand = seen_in_play("yongfeng", with_jing_and_a_meld)
    # One board is the channel's, and the other a player's own.
    readers = {"changsha": boards["changsha"].seat}
    ends = {
        "changsha": seen_in_play("changsha", big_hand_with_birds),
        "yongfeng": seen_in_play("yongfeng", chongguan),
    }
    for language, names in FLOWERS.items():
        style = style_in(language)
        drawn = {"hand": draw_hand_grid(hand, style), **standings(names, style)}
        for rules in GAMES:
            drawn[f"board-{rules}"] = draw_board(boards[rules], names[:4], style, reader=readers.get(rules))
            drawn[f"settlement-{rules}"] = draw_settlement(ends[rules], names[:4], style)
        for name, png in drawn.items():
            Image.open(BytesIO(png)).save(folder / f"{name}.{language}.png", optimize=True)


if __name__ == "__main__":
    main()
