"""`ginrummy import-members`: add the members in the club's spreadsheet."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES, Choice, Listing
from ginrummy.accounts.member_list.reader import read_listing
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

if TYPE_CHECKING:
    from ginrummy.accounts.member_list.entries import Entry
    from ginrummy.settings import Settings


def command(
    file: Annotated[Path, typer.Argument(help="CSV or other text, XLSX, XLS or ODS.")],
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet that has the members.")] = None,
    columns: Annotated[
        str, typer.Option(metavar="B,A", help="The name's columns, by letter or heading, first name first.")
    ] = "",
    first_row: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=2**31, help="The first row that has a member.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show who would be added.")] = False,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Add the members in a spreadsheet, each with a link to set a password. The room may be running."""
    from ginrummy.accounts.member_list.entries import entries_of
    from ginrummy.accounts.text import one_line
    from ginrummy.settings import load_settings

    room = load_settings(settings, database=database)
    choice = Choice(
        sheet and one_line(sheet), tuple(one_line(columns).split(",")) if columns else (), first_row
    )
    with file.open("rb") as source:
        listing = read_listing(source.read(MAX_FILE_BYTES + 1), choice)
    _require_clear(listing)
    outcomes = _import(room, list(entries_of(listing.lines)), dry_run)
    added = [{"name": entry.name, "link": link} for entry, link in outcomes if not entry.why_not]
    skipped = [
        {"row": entry.row, "name": entry.listed, "why": str(entry.why_not)}
        for entry, _ in outcomes
        if entry.why_not
    ]
    if as_json:
        print_json({"added": added, "skipped": skipped})
        return
    for member in added:
        print_line(f"{member['name']}  {member['link'] or ''}".rstrip())
    for row in skipped:
        print_line(f"Row {row['row']}  {row['name']}".rstrip() + f": {row['why']}", "dim")
    source_sheet = f" from the sheet {quote(listing.sheet)}" if len(listing.sheets) > 1 else ""
    print_line(f"{'Would add' if dry_run else 'Added'} {len(added)}{source_sheet}; skipped {len(skipped)}.")
    if added and not dry_run and not room.public_url:
        print_line("If members reach the room at another address, set public_url, or change it in the links.")


def _require_clear(listing: Listing) -> None:
    if listing.sheet is None:
        sheets = [quote(name) for name in listing.sheets]
        raise MalformedError("unclear-sheet", Message("operator.members.which-sheet", sheets=sheets))
    if not listing.chosen:
        columns = [
            Message("operator.members.column", letter=column.letter, first=quote(column.samples[0]))
            for column in listing.columns
        ]
        raise MalformedError("unclear-columns", Message("operator.members.which-columns", columns=columns))


def _room_url(room: "Settings") -> str:
    host = "localhost" if room.host.strip("[]") in ("0.0.0.0", "::") else room.host.strip("[]")
    return room.public_url or f"http://{f'[{host}]' if ':' in host else host}:{room.port}"


def _import(room: "Settings", entries: list["Entry"], dry_run: bool) -> list[tuple["Entry", str | None]]:
    """Each entry as it was checked, with its link if it was added."""
    from ginrummy.accounts.links import MEMBER_CARD
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.store.accounts import members
    from ginrummy.store.accounts.links import make_link
    from ginrummy.store.backup.files import current_snapshot
    from ginrummy.store.db.engines import writing
    from ginrummy.store.db.opening import connected, migrate_for_command

    outcomes: list[tuple[Entry, str | None]] = []
    now_ms = wall_clock_ms()
    if dry_run:
        with current_snapshot(room.database) as snapshot:
            for batch in members.in_batches(entries):
                outcomes += [(entry, None) for entry in members.check_entries(snapshot, batch, now_ms)]
        return outcomes
    migrate_for_command(room.database)
    with connected(room.database, "write", create=False) as engine:
        for batch in members.in_batches(entries):
            # Checked outside a transaction first, which also gives a running room's moves their turn.
            with engine.connect() as connection:
                checked = members.check_entries(connection, batch, now_ms)
            with writing(engine) as connection:
                for entry, made in members.add_members(
                    connection, None, checked, room.opening_balance_pence, now_ms
                ):
                    secret = made and make_link(connection, MEMBER_CARD, made, now_ms)
                    outcomes.append((entry, secret and MEMBER_CARD.address(_room_url(room), secret)))
    return outcomes
