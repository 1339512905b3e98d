"""Trains Changsha's instinct from nothing, and writes its weights: `python tools/fit_instinct.py`.

The training plays millions of hands, so it is a C++ program, in tools/instinct. It needs g++ with OpenMP.
`--measure HANDS` instead plays the weights that are there against three `greedy`, in that program.
"""

import argparse
import subprocess
from array import array
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.games.changsha.strategy.instinct.nets import FILE, decoded, encoded
from engine.strategy.layers import ONE

SOURCE = Path(__file__).parent / "instinct" / "fit.cpp"
FAST = ("-O3", "-march=native", "-ffast-math")

STAGES = (
    # Seed, hands, the first and last learning rates, and how many hands are odd (see fit.cpp).
    (1, 768_000, 1e-3, 1e-3, 0.05),
    (2, 5_120_000, 8e-4, 1e-5, 0.05),
    (3, 1_024_000, 3e-4, 1e-5, 0.05),
)
MEASURING_SEED = 100


class Trainer:
    def __init__(self, folder: Path, flags: tuple[str, ...] = FAST) -> None:
        self._program, self._weights = folder / "fit", folder / "weights"
        subprocess.run(["g++", "-std=c++20", "-fopenmp", *flags, SOURCE, "-o", self._program], check=True)

    def run(self, job: str, *numbers: float) -> bytes:
        command = [self._program, job, self._weights, *map(str, numbers)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout

    def take_shipped(self) -> None:
        weights = array("f", [weight / ONE for weight in decoded(FILE.read_bytes())])
        self._weights.write_bytes(weights.tobytes())

    def ship(self) -> None:
        Path(str(FILE)).write_bytes(encoded(array("f", self._weights.read_bytes())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", type=int, metavar="HANDS")
    hands = parser.parse_args().measure
    with TemporaryDirectory() as folder:
        trainer = Trainer(Path(folder))
        if hands:
            trainer.take_shipped()
            print(trainer.run("measure", MEASURING_SEED, hands).decode(), end="")
            return
        for stage in STAGES:
            trainer.run("learn", *stage)
        trainer.ship()


if __name__ == "__main__":
    main()
