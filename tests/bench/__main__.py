"""`python -m tests.bench NAME [--json]` runs one benchmark.

A benchmark is a module here with `run(**flags)`, which returns a flat dict of figures. Each keyword
parameter of `run` is a flag, with the type of its default.
"""

import argparse
import importlib
import inspect
import json

NAMES = (
    "engine",
    "soak",
    "waits",
    "stops",
    "faults",
    "leaderboard",
    "render",
    "players",
    "puzzles",
    "advice",
    "load",
    "growth",
    "event",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", add_help=False, allow_abbrev=False)
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--json", action="store_true", help="print one flat object of figures")
    run = importlib.import_module(f"tests.bench.{parser.parse_known_args()[0].name}").run
    parser.add_argument("-h", "--help", action="help")
    for name, parameter in inspect.signature(run).parameters.items():
        parser.add_argument(
            f"--{name.replace('_', '-')}", type=type(parameter.default), default=parameter.default
        )
    flags = vars(parser.parse_args())
    del flags["name"]
    as_json = flags.pop("json")
    figures = run(**flags)
    if as_json:
        print(json.dumps(figures))
    else:
        for name, value in figures.items():
            print(f"{name:47} {round(value, 3) if isinstance(value, float) else value}")


if __name__ == "__main__":
    main()
