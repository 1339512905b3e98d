"""Boards and hands from real play, none of them twice, in CPU time."""

import sys
from io import BytesIO
from itertools import count, cycle
from statistics import mean, quantiles
from time import process_time

from PIL import Image

from bot.words import LANGUAGES
from render.board import draw_board
from render.hand import draw_hand
from tests.render.scenes import NAMES, moments, style_in


def turns(seeds):
    """A view at every turn's start, through both games and all languages. Each table has its own names."""
    for seed, rules, language in zip(seeds, cycle(("changsha", "yongfeng")), cycle(LANGUAGES)):
        names = [f"{name}{seed}" for name in NAMES]
        for hand in moments(rules, seed):
            view = hand.view(next(iter(hand.prompts), None))
            if view.drawn is not None and view.turn == view.seat:
                yield view, names, style_in(language)


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, (process_time() - start) * 1000


def run(boards=600, warm_up=600):
    """The warm-up stands for a bot that has been up for some minutes. It draws other games."""
    cold = []
    for _, (view, names, style) in zip(range(warm_up), turns(count(1_000_000)), strict=False):
        cold.append(timed(draw_board, view, names, style)[1])
        draw_hand(view, style)
    seen, board_ms, rgb_ms, hand_ms, hand_bytes = set(), [], [], [], []
    for view, names, style in turns(count()):
        board, took = timed(draw_board, view, names, style)
        if board in seen:
            continue
        seen.add(board)
        board_ms.append(took)
        rgb_ms.append(timed(Image.open(BytesIO(board)).convert("RGB").save, BytesIO(), "PNG")[1])
        hand, took = timed(draw_hand, view, style)
        hand_ms.append(took)
        hand_bytes.append(len(hand))
        print(f"\r{len(seen)}/{boards}", end="", file=sys.stderr)
        if len(seen) == boards:
            break
    print(file=sys.stderr)
    return {
        "board_vs_rgb_png": mean(rgb_ms) / mean(board_ms),
        "board_kb": mean(map(len, seen)) / 1000,
        "hand_kb": mean(hand_bytes) / 1000,
        "board_ms": mean(board_ms),
        "board_p99_ms": quantiles(board_ms, n=100)[-1],
        "warming_board_ms": mean(cold or [0]),
        "rgb_png_ms": mean(rgb_ms),
        "hand_ms": mean(hand_ms),
    }
