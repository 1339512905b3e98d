"""`majiang replay`: checks records, and draws them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.operator import fail

if TYPE_CHECKING:
    from bot.words import Words
    from engine.play.hand import Hand


def replay(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="Records, one match a line.")],
    images: Annotated[
        Path | None, typer.Option(metavar="DIR", file_okay=False, help="Draw every step into this folder.")
    ] = None,
) -> None:
    """Check records: each wall against its commitment, each action against the rules, and each payment."""
    from bot.cli.lines import numbered_lines
    from bot.words import ENGLISH, words_in
    from engine.errors import EngineError
    from engine.records.check import check_record
    from engine.records.record import MAX_RECORD

    words, records, checked = words_in(ENGLISH), 0, 0
    for number, line in numbered_lines(file, MAX_RECORD):
        try:
            hands = check_record(line)
        except EngineError as error:
            fail(words("cli-line-says", line=str(number), text=words.error(error)))
        records += 1
        checked += len(hands)
        if images is not None:
            try:
                for hand in hands:
                    _draw(hand, images, f"line{number:03}-hand{hand.number:02}", words)
            except OSError as error:
                fail(words("cli-replay-cannot-write", folder=str(images), cause=error.strerror or str(error)))
    if not records:
        fail(words("cli-replay-empty"))
    typer.echo(words("cli-replay-holds", records=records, hands=checked))


def _draw(hand: "Hand", folder: Path, stem: str, words: "Words") -> None:
    from render.board import draw_board
    from render.parts.style import Style
    from render.settlement import settlement_parts

    style = Style(words, marks=True)
    # The pictures number their badges from 1.
    names = [words("cli-replay-player", number=seat + 1) for seat in range(len(hand.scores))]
    folder.mkdir(parents=True, exist_ok=True)
    for step in range(1, len(hand.story(None)) + 1):
        board = draw_board(hand.until_move(step).open_view(), names, style, tall=True)
        (folder / f"{stem}-{step:03}.png").write_bytes(board)
    for part, draw in settlement_parts(hand.open_view()).items():
        (folder / f"{stem}-{part}.png").write_bytes(draw(hand.open_view(), names, style))
