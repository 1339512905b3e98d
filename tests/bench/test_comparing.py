import subprocess

import pytest

from tests.bench.load import comparing
from tests.bench.load.evening import Evening


async def test_the_bot_that_runs_is_the_commits_and_not_the_working_trees(tmp_path):
    repository = tmp_path / "repository"
    (repository / "bot").mkdir(parents=True)
    (repository / "bot/__init__.py").touch()
    (repository / "bot/__main__.py").write_text("print('as committed')")
    for command in ("init", "add .", "-c user.name=a -c user.email=a -c commit.gpgsign=false commit -m a"):
        subprocess.run(["git", *command.split()], cwd=repository, check=True, capture_output=True)
    (repository / "bot/__main__.py").write_text("print('as edited')")
    source = comparing.export("HEAD", tmp_path / "source", repository)
    with pytest.raises(AssertionError, match="as committed"):
        async with Evening.open(tmp_path, tables=1, source=source):
            pass
    with pytest.raises(SystemExit, match="git cannot give nowhere"):
        comparing.export("nowhere", tmp_path / "other", repository)


def test_a_ratio_is_the_checkouts_figure_over_the_commits():
    figures = comparing.side_by_side({"requests_per_discard": 8, "rss_mb": 1}, {"requests_per_discard": 6})
    assert (figures["ratio_requests_per_discard"], figures["against_rss_mb"]) == (0.75, 1)


@pytest.mark.parametrize(("start", "most", "found"), [(100, 220, 200), (400, 220, 200), (100, 10, 0)])
def test_the_ceiling_is_the_last_step_that_misses_no_limit(start, most, found):
    def measure(tables):
        return dict.fromkeys(comparing.LIMITS, 0) | {"live_tables": tables, "late_acks": tables > most}

    figures = comparing.find_ceiling(measure, start, 50)
    assert (figures["ceiling_tables"], figures[f"missed_at_{found + 50}"]) == (found, "late_acks")
