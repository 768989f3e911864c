"""A file's sheets as rows of text: from a workbook, or from text with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ginrummy.accounts.member_list.headings import Strength, read_header
from ginrummy.accounts.member_list.listing import (
    MAX_COLUMNS,
    MAX_FILE_BYTES,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    too_much_inside,
)
from ginrummy.decoding import decode
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

# The header is looked for in this many rows that are not blank.
TOP_ROWS = 30

_MAX_CELL_LENGTH = 200
_SAMPLE_LENGTH = 2**16
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Of two that fit equally, the earlier wins: a comma may be part of "Lee, Ann".
_SEPARATORS = "\t;|,:~^¦"
# Text never holds this, so with it each line is one cell.
_NO_SEPARATOR = "\0"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,; ]*\n', re.IGNORECASE)


class Row(NamedTuple):
    # As a spreadsheet shows it: from 1, with blank rows counted.
    number: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))


class Sheet(NamedTuple):
    name: str
    # Those that are not blank. Reading stops at one more than `MAX_ROWS`.
    rows: list[Row]


def read_sheets(data: bytes) -> list[Sheet]:
    """The kind of file is told from its contents. Empty and hidden sheets are left out."""
    is_workbook = data.startswith((_ZIP, _OLD_EXCEL))
    sheets = _read_workbook(data) if is_workbook else [Sheet("", _read_text(data))]
    return [sheet for sheet in sheets if sheet.rows]


def _text_of(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip()[:_MAX_CELL_LENGTH]


def _rows(records: Iterable[Iterable[object]], limit: int = MAX_ROWS + 1) -> list[Row]:
    rows = (
        Row(number, [_text_of(value) for value in islice(record, MAX_COLUMNS)])
        for number, record in enumerate(records, 1)
        if any(record)
    )
    return list(islice((row for row in rows if row.filled), limit))


def _unreadable() -> MalformedError:
    return MalformedError("bad-file", Message("members.file.unreadable"))


def _read_workbook(data: bytes) -> list[Sheet]:
    try:
        if data.startswith(_ZIP):
            with ZipFile(io.BytesIO(data)) as packed:
                if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED_BYTES:
                    raise too_much_inside()
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return [
            Sheet(sheet.name, _rows(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)))
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
    except (BadZipFile, CalamineError):
        raise MalformedError("bad-file", Message("members.file.bad-workbook")) from None


def _read_text(data: bytes) -> list[Row]:
    try:
        # Old programs end a file with Ctrl+Z.
        text = decode(data).rstrip("\x1a") + "\n"
    except MalformedError:
        raise _unreadable() from None
    if text.lstrip().startswith(("<", "%PDF", "{\\rtf")):
        raise _unreadable()
    csv.field_size_limit(2 * MAX_FILE_BYTES)
    # Excel reads this line and does not show it, so it has no row number.
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        # In a plain editor, columns may be lined up with spaces.
        readings = [(text, each) for each in (_NO_SEPARATOR, *_SEPARATORS)]
        readings.append((re.sub(r"(?<=\S) {2,}", "\t", text), "\t"))
        text, separator = max(readings, key=lambda reading: _fit(*reading))
    # A quotation mark that is never closed swallows every later line, this last blank one too.
    *records, last = _records(text + "\n", separator)
    if last:
        raise MalformedError("bad-file", Message("members.file.open-quote", row=len(records) + 1))
    return _rows(records)


def _records(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _fit(text: str, separator: str) -> tuple[int, float]:
    """How well a separator explains the first rows: by a header, and then by how many it splits alike."""
    rows = _rows(_records(text.lstrip("\n")[:_SAMPLE_LENGTH], separator), TOP_ROWS)
    strength, header = Strength.NONE, None
    for row in rows:
        if (found := read_header(row.cells).strength) > max(strength, Strength.PERSON):
            strength, header = found, row
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if header and len(header.cells) == 1:
        # A list of one column, in which any comma belongs to a name.
        return strength, -widths.total()
    if not (header or 2 * widths.total() > len(rows)):
        return strength, 0
    return strength, (widths.total() + max(widths.values())) / len(rows)
