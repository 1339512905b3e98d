"""`majiang doctor`."""

import typer

from bot.cli.operator import read_settings


def doctor() -> None:
    """Check the settings, token, database, disk and assets. The bot may be running."""
    from bot.app.checkup import CHECKS, Ailing
    from bot.app.logs import configure_logging

    settings, is_well = read_settings(), True
    configure_logging("ERROR", settings.token.get_secret_value() if settings.token else None)
    for name, check in CHECKS.items():
        try:
            typer.echo(f"ok    {name}: {check(settings)}")
        except Ailing as ailment:
            typer.echo(f"MEND  {name}: {ailment}")
            is_well = False
    if not is_well:
        raise typer.Exit(1)
