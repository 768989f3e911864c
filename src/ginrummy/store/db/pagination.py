"""Cursors, which say where a list's next page starts. Pages are found by key, never by offset."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from sqlalchemy import Connection, Row, Select

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message

AnyRow: TypeAlias = Row[*tuple[Any, ...]]


def read_cursor(text: str, pattern: str) -> tuple[str, ...]:
    if match := re.fullmatch(pattern, text, re.ASCII):
        return match.groups()
    raise MalformedError("bad-page", Message("request.bad-cursor", cursor=quote(text)))


def read_page(
    connection: Connection, query: Select[*tuple[Any, ...]], size: int, cursor_after: Callable[[AnyRow], str]
) -> tuple[Sequence[AnyRow], str | None]:
    """The query's first rows, and the next page's cursor if there are more."""
    rows = connection.execute(query.limit(size + 1)).all()
    return rows[:size], cursor_after(rows[size - 1]) if len(rows) > size else None
