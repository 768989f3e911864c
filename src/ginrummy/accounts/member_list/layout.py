"""Finding the names in a file: which sheet, which columns, and which rows. What is unclear is asked."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ginrummy.accounts.member_list.headings import KINDS, Header, Strength, kind_of, read_header, words_of
from ginrummy.accounts.member_list.listing import MAX_ROWS, Choice, Column, Line, Listing, column_letter
from ginrummy.accounts.member_list.sheets import TOP_ROWS, Row, Sheet
from ginrummy.accounts.text import one_line
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

_SAMPLES = 3
# An address, a date or a telephone number; a label such as "Paid: 12"; a comment, a formula or its error.
_NOT_A_NAME = re.compile(r"[@:=]|(\d\D*){4}|^[#/]")
_LIST_MARKER = re.compile(r"^(\d{1,3}[.)]|[-*•–])\s+")
_TOTALS = {"total", "totals", "subtotal", "grand", "sum", "count", "summe", "gesamt", "anzahl", "suma"}
_TITLES = {"club", "list", "roster", "rummy", "liste", "lista", "verein", "mitgliederliste", "membership"}
_TICKS = {"yes", "no", "y", "n", "x", "true", "false", "si", "oui", "non", "ja", "nein", "m", "f", "w"}
_SUFFIXES = {"jr", "sr", "jnr", "snr", "ii", "iii", "iv", "phd", "md", "obe", "mbe", "cbe", "esq"}


class _Table(NamedTuple):
    """A sheet, parted at its header. With no header, every row is in the body."""

    sheet: Sheet
    header: Header
    headings: list[str]
    body: list[Row]


def find_names(sheets: Sequence[Sheet], choice: Choice) -> Listing:
    if not sheets:
        raise MalformedError("no-names", Message("members.file.empty"))
    listing = Listing([sheet.name for sheet in sheets])
    table = _choose_table([_split(sheet) for sheet in sheets], choice.sheet)
    if table is None:
        return listing
    rows = table.sheet.rows
    if len(rows) > MAX_ROWS:
        raise MalformedError("too-large", Message("members.file.too-many-rows", limit=MAX_ROWS))
    listing.sheet = table.sheet.name
    shown = rows[-len(table.body) - 1 :] if table.headings else rows
    for column in range(max(len(row.cells) for row in rows)):
        if samples := [one_line(row.cell(column)) for row in shown if row.cell(column)][:_SAMPLES]:
            listing.columns.append(Column(column_letter(column), samples))
    columns = [_find_column(table, each) for each in choice.columns] or _evident_columns(table)
    listing.chosen = [column_letter(column) for column in columns]
    if not columns:
        return listing
    if choice.first_row:
        listing.lines = [_line(row, columns) for row in rows if row.number >= choice.first_row]
    else:
        above = 0 if table.headings else _count_titles(rows, columns)
        titles = [Line(row.number, one_line(next(filter(None, row.cells))), "title") for row in rows[:above]]
        listing.lines = titles + [_line(row, columns) for row in table.body[above:]]
    if not listing.lines:
        raise MalformedError("no-names", Message("members.file.empty"))
    return listing


def _is_wordy(cell: str) -> bool:
    """Whether it could be a name."""
    words = [word for word in words_of(cell) if not word.isdecimal()]
    return bool(words) and not _NOT_A_NAME.search(cell) and " ".join(words) not in _TICKS


def _holds_words(rows: Sequence[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return 2 * sum(map(_is_wordy, cells)) > len(cells)


def _split(sheet: Sheet) -> _Table:
    best = _Table(sheet, Header(Strength.NONE), [], sheet.rows)
    for place, row in enumerate(sheet.rows[:TOP_ROWS]):
        header, body = read_header(row.cells), sheet.rows[place + 1 :]
        # "Members" alone above a wider table is its title, and "Member" above numbers is not their names.
        if header.strength is Strength.PERSON and (
            (row.filled == 1 and any(each.filled > 1 for each in body[:1]))
            or not all(_holds_words(body, column) for column in header.columns)
        ):
            continue
        if header.strength > best.header.strength:
            best = _Table(sheet, header, row.cells, body)
    return best


def _choose_table(tables: list[_Table], name: str | None) -> _Table | None:
    if name is not None:
        names = [table.sheet.name for table in tables]
        for table in tables:
            if table.sheet.name.strip().casefold() == name.strip().casefold():
                return table
        message = Message("members.no-such-sheet", name=quote(name), sheets=[quote(each) for each in names])
        raise MalformedError("no-such-sheet", message)
    headed = [table for table in tables if table.headings and table.body] or tables
    return headed[0] if len(headed) == 1 else None


def _find_column(table: _Table, wanted: str) -> int:
    """By its letter, its number, or what is at the top of it."""
    rows, key = table.sheet.rows, wanted.strip().casefold()
    used = [
        column
        for column in range(max(len(row.cells) for row in rows))
        if any(row.cell(column) for row in rows)
    ]
    for column in used:
        if key in (column_letter(column).casefold(), str(column + 1)):
            return column
    for row in rows[:TOP_ROWS]:
        if len(found := [column for column in used if key and row.cell(column).casefold() == key]) == 1:
            return found[0]
    raise MalformedError("no-such-column", Message("members.no-such-column", name=quote(wanted)))


def _evident_columns(table: _Table) -> list[int]:
    """With no header, only a lone column of words is evidently names: two might be a name and a town."""
    if table.headings:
        return list(table.header.columns)
    rows = table.body[_count_narrow(table.body) :]
    wordy = [column for column in range(max(len(row.cells) for row in rows)) if _holds_words(rows, column)]
    return wordy if len(wordy) == 1 and not _is_foreign_header(rows) else []


def _count_narrow(rows: Sequence[Row]) -> int:
    """The rows of one cell that stand above a wider table."""
    if 2 * sum(row.filled > 1 for row in rows) < len(rows):
        return 0
    return next(place for place, row in enumerate(rows) if row.filled > 1)


def _is_foreign_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has only words, though a column below it has numbers or addresses."""
    first, *rest = rows
    columns = [column for column, cell in enumerate(first.cells) if cell]
    return all(_is_wordy(first.cells[column]) for column in columns) and any(
        any(row.cell(column) for row in rest) and not _holds_words(rest, column) for column in columns
    )


def _count_titles(rows: Sequence[Row], columns: Sequence[int]) -> int:
    """With no header that we know, how many rows at the top look like a title or a heading."""
    count = _count_narrow(rows)
    if _is_foreign_header(rows[count:]):
        return count + 1
    for row, following in zip(rows[count:TOP_ROWS], rows[count + 1 :], strict=False):
        set_apart = count == 0 and following.number > row.number + 1 and _is_close_set(rows[1:])
        words = {word for column in columns for word in words_of(row.cell(column))}
        if row.filled > 1 or not (set_apart or words & {*_TITLES, *KINDS}):
            break
        count += 1
    return count


def _is_close_set(rows: Sequence[Row]) -> bool:
    """Whether they follow one another with no blank row."""
    return len(rows) > 1 and rows[-1].number - rows[0].number == len(rows) - 1


def _line(row: Row, columns: Sequence[int]) -> Line:
    parts = [part for column in dict.fromkeys(columns) if (part := one_line(row.cell(column)))]
    if not parts:
        return Line(row.number, "", "no-name")
    name = _join(parts) if len(columns) > 1 else _in_spoken_order(_LIST_MARKER.sub("", parts[0]))
    words = {word for word in words_of(name) if not word.isdecimal()}
    if not words or _NOT_A_NAME.search(name) or words <= {*_TOTALS, *KINDS} or all(map(kind_of, parts)):
        return Line(row.number, name, "not-a-name")
    return Line(row.number, name)


def _join(parts: list[str]) -> str:
    """A whole name may stand beside a column of surnames that is only there to sort by."""
    if len(parts) == 2:
        short, long = sorted(parts, key=len)
        if short != long and f" {short} " in f" {long.replace(',', ' ')} ":
            return _in_spoken_order(long)
    return " ".join(parts)


def _in_spoken_order(name: str) -> str:
    """`Lee, Ann` is Ann Lee, but `Sam Lee, Jr.` stays in its order."""
    parts = [part for each in name.split(",") if (part := each.strip())]
    suffixes = [part for part in parts[1:] if "".join(words_of(part)) in _SUFFIXES]
    main = [part for part in parts if part not in suffixes]
    return " ".join([*reversed(main), *suffixes]) if len(main) <= 2 else name
