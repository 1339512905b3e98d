"""Boards and hands from real play, none of them twice, in CPU time."""

import asyncio
from io import BytesIO
from itertools import count, cycle, islice
from statistics import mean, quantiles
from time import perf_counter, process_time, sleep
from unittest.mock import patch

from isal import isal_zlib
from PIL import Image

from bot.words import LANGUAGES
from render.board import draw_board
from render.hand import draw_hand_grid
from render.settlement import draw_settlement
from tests.render.scenes import NAMES, moments, style_in


def tables(first_seed):
    """Both games and all languages in turn. Each table has its own names."""
    for seed, rules, language in zip(count(first_seed), cycle(("changsha", "yongfeng")), cycle(LANGUAGES)):
        yield moments(rules, seed), [f"{name}{seed}" for name in NAMES], style_in(language)


def turns(first_seed):
    for played, names, style in tables(first_seed):
        for hand in played:
            view = hand.view(next(iter(hand.prompts), None))
            if view.drawn is not None and view.turn == view.seat:
                yield view, names, style


def timed(work, *arguments):
    start = process_time()
    result = work(*arguments)
    return result, (process_time() - start) * 1000


def holding_the_gil(work, *arguments):
    """CPU time outside compression, which is no less than the time for which the GIL is held."""
    compress, compressing = isal_zlib.compress, []

    def timed_compress(*inputs):
        packed, took = timed(compress, *inputs)
        compressing.append(took)
        return packed

    with patch("isal.isal_zlib.compress", timed_compress):
        return timed(work, *arguments)[1] - sum(compressing)


async def loop_delays(work):
    """How late, by the wall clock, each sleep of a millisecond ends while a thread does the work."""
    working, delays = asyncio.ensure_future(asyncio.to_thread(work)), []
    while not working.done():
        start = perf_counter()
        await asyncio.sleep(0.001)
        delays.append((perf_counter() - start) * 1000 - 1)
    working.result()
    return delays


def run(boards=600, warm_up=600):
    """The warm-up stands for a bot that has been up for some minutes. It draws other games."""
    cold = []
    for view, names, style in islice(turns(1_000_000), warm_up):
        cold.append(timed(draw_board, view, names, style)[1])
        draw_hand_grid(view, style)
    board_ms, hand_ms, rgb_ms = {}, {}, []
    for view, names, style in turns(0):
        board, took = timed(draw_board, view, names, style)
        if board not in board_ms:
            board_ms[board] = took
            hand_ms.setdefault(*timed(draw_hand_grid, view, style))
            rgb_ms.append(timed(Image.open(BytesIO(board)).convert("RGB").save, BytesIO(), "PNG")[1])
        if len(board_ms) == boards:
            break
    settlements = [
        timed(draw_settlement, list(played)[-1].view(None), names, style)
        for played, names, style in islice(tables(0), boards // 6)
    ]
    held = [holding_the_gil(draw_board, *turn) for turn in islice(turns(3_000_000), boards)]
    unseen = list(islice(turns(2_000_000), boards))
    delays = asyncio.run(
        loop_delays(lambda: [(draw_board(*turn), draw_hand_grid(turn[0], turn[2])) for turn in unseen])
    )
    idle_delays = asyncio.run(loop_delays(lambda: sleep(3)))
    return {
        "board_vs_rgb_png": mean(rgb_ms) / mean(board_ms.values()),
        "board_kb": mean(map(len, board_ms)) / 1000,
        "hand_kb": mean(map(len, hand_ms)) / 1000,
        "settlement_kb": mean(len(png) for png, _ in settlements) / 1000,
        "board_ms": mean(board_ms.values()),
        "board_p99_ms": quantiles(board_ms.values(), n=100)[-1],
        "warming_board_ms": mean(cold or [0]),
        "rgb_png_ms": mean(rgb_ms),
        "hand_ms": mean(hand_ms.values()),
        "settlement_ms": mean(took for _, took in settlements),
        "board_gil_ms": mean(held),
        "board_gil_p99_ms": quantiles(held, n=100)[-1],
        "loop_delay_p50_ms": quantiles(delays, n=100)[49],
        "loop_delay_p99_ms": quantiles(delays, n=100)[-1],
        "idle_loop_delay_p99_ms": quantiles(idle_delays, n=100)[-1],
    }
