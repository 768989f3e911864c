"""The operator's commands on a whole room: `audit`, `backup` and `restore`."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.cli.formatting import pluralize
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, print_line

_CHECKSUM_NOTES = {
    "matches": "The backup matches its checksum.",
    "unchecked": "The file is unchecked: it has no checksum, so a change to it could go unnoticed.",
}


def audit(
    database: DatabaseOption = None, settings: SettingsOption = None, as_json: JsonFlag = False
) -> None:
    """Replay every table and balance the books, in a room or a backup. Exits 1 on any difference.

    It changes nothing, and the room may be running.
    """
    from ginrummy.settings import load_settings
    from ginrummy.store.audit.whole import audit_database

    findings, checksum = audit_database(load_settings(settings, database=database).database)
    if as_json:
        print_json({"ok": findings.ok, **findings._asdict(), "checksum": checksum})
    else:
        for difference in findings.differences:
            print_line(difference)
        verdict = "The books balance" if findings.ok else pluralize(len(findings.differences), "difference")
        checked = f"{pluralize(findings.tables, 'table')} and {pluralize(findings.entries, 'transfer')}"
        print_line(f"{verdict}. Checked {checked}.", "bold")
        if checksum in _CHECKSUM_NOTES:
            print_line(_CHECKSUM_NOTES[checksum])
    if not findings.ok:
        raise typer.Exit(1)


def backup(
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
        held = f"{pluralize(copied.players, 'player')} and {pluralize(copied.tables, 'table')}"
        print_line(f"Saved {held} in {copied.file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `ginrummy backup`.")],
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL."""
    from ginrummy.settings import load_settings
    from ginrummy.store.backup.files import restore as restore_room

    copied, checksum = restore_room(file.expanduser(), load_settings(settings, database=database).database)
    if as_json:
        print_json({**copied._asdict(), "checksum": checksum})
    else:
        held = f"{pluralize(copied.players, 'player')} and {pluralize(copied.tables, 'table')}"
        print_line(f"Restored {held} into {copied.database}")
        print_line(_CHECKSUM_NOTES[checksum])
