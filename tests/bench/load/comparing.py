"""Another commit beside the checkout, and the most tables that either can serve."""

import io
import subprocess
import zipfile
from pathlib import Path

CHECKOUT = Path(__file__).parents[3]
COMPARED = (
    "loop_cpu_ms_per_discard",
    "bot_cpu_ms_per_discard",
    "requests_per_discard",
    "own_panel_median_ms",
    "ceiling_tables",
)
LIMITS = {
    "ack_p99_ms": 250,
    "late_acks": 0,
    "own_panel_p99_ms": 500,
    "next_player_p99_ms": 500,
    "other_panels_p99_ms": 2000,
    "board_p99_ms": 10_000,
    "degraded_tables": 0,
}
"""A bot serves its tables well while every one keeps moving, and no figure is over its limit."""


def export(commit, folder, repository=CHECKOUT):
    archive = subprocess.run(
        ["git", "archive", "--format=zip", "--end-of-options", commit], cwd=repository, capture_output=True
    )
    if archive.returncode:
        raise SystemExit(f"git cannot give {commit}: {archive.stderr.decode(errors='replace').strip()}")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder


def side_by_side(then, now):
    """The checkout's figures, then the commit's, and last the ratios with what they are made of."""
    figures = {name: value for name, value in now.items() if name not in COMPARED}
    figures |= {f"against_{name}": value for name, value in then.items() if name not in COMPARED}
    for name in filter(now.__contains__, COMPARED):
        ratio = now[name] / then[name] if then[name] else None
        figures |= {f"against_{name}": then[name], name: now[name], f"ratio_{name}": ratio}
    return figures


def missed(figures, tables):
    over = [name for name, limit in LIMITS.items() if figures[name] > limit]
    return over + ["live_tables"] * (figures["live_tables"] < tables)


def find_ceiling(measure, tables, step):
    """Goes up by steps from `tables` until a limit is missed, or down until none is."""
    misses, figures = {}, {}
    while tables > 0 and tables not in misses:
        misses[tables] = missed(measure(tables), tables)
        figures[f"missed_at_{tables}"] = " ".join(misses[tables]) or "nothing"
        tables += -step if misses[tables] else step
    return figures | {"ceiling_tables": max((count for count in misses if not misses[count]), default=0)}
