"""`ginrummy restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say
from ginrummy.cli.wording import counted


def command(
    file: Annotated[Path, typer.Argument(help="A file made by `ginrummy backup`.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from ginrummy.settings import load_settings
    from ginrummy.store.backup.files import restore

    copied = restore(file.expanduser(), load_settings(settings, database=database).database)
    if as_json:
        print_json(copied._asdict())
    else:
        held = f"{counted(copied.players, 'player')} and {counted(copied.tables, 'table')}"
        say(f"Restored {held} into {copied.database}")
