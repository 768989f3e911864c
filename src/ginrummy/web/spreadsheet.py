"""CSV files that any spreadsheet reads as they were meant."""

import csv
import io
import re
from collections.abc import Iterable

# This tells Excel that a file is UTF-8.
BYTE_ORDER_MARK = "\ufeff"
# A spreadsheet set for another country starts a new cell at one of these, even inside quotes.
_OTHER_SEPARATORS = re.compile(r"[;\t\r\n]")


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    """No cell may start with text that a person typed, which could be taken for a formula or a date."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [_OTHER_SEPARATORS.sub(" ", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()
