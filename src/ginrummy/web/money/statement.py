"""Wallet entries in words, for the page and for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal

from ginrummy.money.display import Display
from ginrummy.money.rates import STERLING
from ginrummy.rules.terms import GAME_NAMES
from ginrummy.rules.units import Json
from ginrummy.store.money.statement import Entry

_AWAY_FROM_TABLES = {"opening": "Opening balance", "top-up": "Free top-up", "closing": "Account closed"}
# A spreadsheet set for another country starts a new cell at one of these, whatever the quotes say.
_OTHER_SEPARATORS = re.compile(r"[;\t\r\n]")


def what_happened(entry: Entry) -> str:
    if entry.table is None:
        by_operator = f"{'Credit' if entry.amount > 0 else 'Debit'} by the operator"
        return _AWAY_FROM_TABLES.get(entry.reason, by_operator)
    if entry.reason == "sit":
        return "Buy-in" if entry.table.game in ("money", "purse") else "Stake"
    return "Returned" if entry.table.outcome == "closed" else "Taken home"


def details(entry: Entry) -> str:
    """Never starts with anybody's own text, so a spreadsheet takes none for a formula, number or date."""
    if entry.table is None:
        return f"Reason: {entry.note}" if entry.note else ""
    against = f" against {entry.table.opponent}" if entry.table.opponent else ""
    return GAME_NAMES[entry.table.game] + against


def entry_json(entry: Entry) -> Json:
    table = entry.table and entry.table._asdict()
    return {**entry._asdict(), "table": table, "what": what_happened(entry), "details": details(entry)}


def csv_heading(display: Display) -> str:
    converted = f"Amount ({display.currency} at the rate of {display.rates.day})"
    names = ["Time (UTC)", "Entry", "Details", "Result", "Amount (GBP)", "Balance (GBP)", "Link"]
    # The mark is how Excel knows that the file is UTF-8.
    return "\ufeff" + _lines([names if display.currency == STERLING else [*names, converted]])


def csv_rows(entries: Iterable[Entry], display: Display, room_url: str) -> str:
    return _lines(_cells(entry, display, room_url) for entry in entries)


def _cells(entry: Entry, display: Display, room_url: str) -> list[object]:
    return [
        f"{datetime.fromtimestamp(entry.at // 1000, UTC):%Y-%m-%d %H:%M:%S}",
        what_happened(entry),
        _OTHER_SEPARATORS.sub(" ", details(entry)),
        entry.table and entry.table.outcome,
        Decimal(entry.amount).scaleb(-2),
        Decimal(entry.balance).scaleb(-2),
        entry.table and f"{room_url}/table/{entry.table.id}",
        *([] if display.currency == STERLING else [f"{display.convert(entry.amount):f}"]),
    ]


def _lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
