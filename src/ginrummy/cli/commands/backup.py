"""`ginrummy backup`."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say
from ginrummy.cli.wording import counted


def command(
    file: Annotated[Path, typer.Argument(help="A new file, or a folder in which to name one by the time.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy the whole room, as it is at one instant, into a file. The room may be running."""
    from ginrummy.settings import load_settings
    from ginrummy.store.backup.files import back_up

    copied = back_up(load_settings(settings, database=database).database, file.expanduser())
    if as_json:
        print_json(copied._asdict())
    else:
        held = f"{counted(copied.players, 'player')} and {counted(copied.tables, 'table')}"
        say(f"Saved {held} in {copied.file}")
