"""`ginrummy audit`."""

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say
from ginrummy.cli.wording import counted


def command(
    database: DatabaseOption = None, settings: SettingsOption = None, as_json: JsonFlag = False
) -> None:
    """Replay every table and balance the books. Exits 1 on any difference. The room may be running."""
    from ginrummy.cli.room_database import room_database
    from ginrummy.store.audit import audit
    from ginrummy.store.db.engines import snapshot

    with room_database(database, settings, "read") as engine, snapshot(engine) as connection:
        findings = audit(connection)
    if as_json:
        print_json({"ok": findings.ok, **findings._asdict()})
    else:
        for difference in findings.differences:
            say(difference)
        verdict = "The books balance" if findings.ok else counted(len(findings.differences), "difference")
        checked = f"{counted(findings.tables, 'table')} and {counted(findings.entries, 'transfer')}"
        say(f"{verdict}. Checked {checked}.", "bold")
    if not findings.ok:
        raise typer.Exit(1)
