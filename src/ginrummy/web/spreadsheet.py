"""CSV files that any spreadsheet reads as they were meant."""

import csv
import io
import re
from collections.abc import Iterable

from fastapi import Request, Response

from ginrummy.messages import Message
from ginrummy.metering import in_slices
from ginrummy.rules.units import Json
from ginrummy.web.api.responses import saved_as
from ginrummy.web.language import catalogue_of

Row = list[object]

# For a route's `responses`.
AS_CSV: dict[int | str, Json] = {200: {"content": {"text/csv": {}}}}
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


async def csv_download(request: Request, rows: Iterable[Row], file_name: str) -> Response:
    """A cell that is a message is put into the caller's language."""
    catalogue = catalogue_of(request)
    lines = await in_slices(
        csv_lines([[catalogue.render(cell) if isinstance(cell, Message) else cell for cell in row]])
        for row in rows
    )
    return Response(BYTE_ORDER_MARK + "".join(lines), media_type="text/csv", headers=saved_as(file_name))
