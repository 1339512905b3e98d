"""`majiang score`: settles hands that were written down."""

import json
from typing import Annotated

import typer


def score(
    file: Annotated[
        typer.FileBinaryRead, typer.Argument(help="One situation a line, in JSON; - is standard input.")
    ] = "-",  # type: ignore[assignment]
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each.")] = False,
) -> None:
    """Settle written-down hands with the code that settles real ones."""
    from bot.cli.itemised import itemise
    from bot.cli.lines import numbered_lines
    from bot.words import ENGLISH, words_in
    from engine.errors import Illegal, Unreadable
    from engine.records.situation_line import MAX_LINE, settle_line
    from engine.settlement import net_changes
    from engine.text.json_line import decode_line

    words, failed = words_in(ENGLISH), False
    for number, line in numbered_lines(file, MAX_LINE):
        answer: dict[str, object]
        try:
            settled = settle_line(decode_line(line, MAX_LINE))
        except Unreadable as error:
            failed = True
            answer, text = {"error": words.error(error)}, words("cli-score-error", cause=words.error(error))
        except Illegal as error:
            reason = words.error(error)
            answer, text = {"legal": False, "reason": reason}, words("cli-score-no-win", cause=reason)
        else:
            changes = net_changes(settled.result.payments, len(settled.situation.seats))
            answer, text = {"legal": True, "payments": changes}, "" if as_json else itemise(settled, words)
        shown = json.dumps(answer) if as_json else words("cli-line-says", line=str(number), text=text)
        # As bytes, since a pipe on Windows may have no encoding for the tiles that an error quotes.
        typer.echo(shown.encode())
    raise typer.Exit(int(failed))
