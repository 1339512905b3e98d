"""What `majiang puzzles` prints, against a plain search that shares no code with the puzzles' maker."""

import json
import re
import time

from typer.testing import CliRunner

from bot.cli import app
from tests.engine.brute_force import changsha_wins, yongfeng_shapes

_NEXT_HONOUR = {27: 28, 28: 29, 29: 30, 30: 27, 33: 32, 32: 31, 31: 33}


def printed(rules, kind, count, seed=1):
    line = f"puzzles --rules {rules} --kind {kind} --count {count} --seed {seed} --json"
    return list(map(json.loads, CliRunner().invoke(app, line, catch_exceptions=False).stdout.splitlines()))


def read(text):
    runs = re.findall(r"(\d+)([mpsz])", text)
    return [9 * "mpsz".index(suit) + int(digit) - 1 for digits, suit in runs for digit in digits]


def agrees(line):
    hand, turned = read(line["hand"]), read(line.get("jing", ""))
    jing = turned + [_NEXT_HONOUR.get(tile, tile - tile % 9 + (tile + 1) % 9) for tile in turned]
    left = {tile: 4 - (hand + turned).count(tile) for tile in range(34 if jing else 27)}

    def wins(tiles):
        return yongfeng_shapes(tiles, jing) if jing else changsha_wins(tiles)

    def waits(tiles):
        return [tile for tile in left if left[tile] and wins([*tiles, tile])]

    if min(left.values()) < 0 or len(hand) != {"waits": 13, "discard": 14}[line["kind"]]:
        return False
    if line["kind"] == "waits":
        found = waits(hand)
        return (found, sum(map(left.get, found))) == (read(line["answer"]), line["left"])
    places = {tile: place for place, tile in enumerate(hand)}
    leaves = {tile: sum(map(left.get, waits(hand[:at] + hand[at + 1 :]))) for tile, at in places.items()}
    best = [tile for tile in leaves if leaves[tile] == max(leaves.values())]
    return not wins(hand) and (best, leaves[best[0]]) == (read(line["answer"]), line["left"])


def run(count=1000, seed=1):
    figures = {}
    for rules in ("changsha", "yongfeng"):
        for kind in ("waits", "discard"):
            began = time.process_time()
            lines = printed(rules, kind, count, seed)
            figures[f"{rules}_{kind}_ms_each"] = 1000 * (time.process_time() - began) / count
            figures[f"{rules}_{kind}_agreeing"] = sum(map(agrees, lines))
            figures[f"{rules}_{kind}_distinct"] = len({(one["hand"], one.get("jing")) for one in lines})
            if kind == "waits":
                figures[f"{rules}_single_answers"] = sum(len(read(one["answer"])) == 1 for one in lines)
    return figures
