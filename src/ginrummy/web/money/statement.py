"""Wallet entries in words, for the page and for a spreadsheet."""

from collections.abc import Iterable
from datetime import UTC, datetime
from decimal import Decimal

from ginrummy.messages import Catalogue, Message
from ginrummy.money.display import MoneyCatalogue
from ginrummy.money.rates import STERLING
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.units import Json
from ginrummy.store.money.statement import Entry
from ginrummy.web.spreadsheet import BYTE_ORDER_MARK, csv_lines

_COLUMNS = ("time", "entry", "details", "result", "amount", "balance", "link")
_IN_A_TOURNAMENT = ("entry-fee", "fee-returned", "prize")


def _label(entry: Entry) -> Message:
    if entry.table is None and entry.reason in ("opening", "top-up", "closing", *_IN_A_TOURNAMENT):
        kind: str = entry.reason
    elif entry.table is None:
        kind = "credit" if entry.amount > 0 else "debit"
    elif entry.reason == "sit":
        kind = "buy-in" if GAME_TYPES[entry.table.game].per_point else "stake"
    else:
        kind = "returned" if entry.table.outcome == "closed" else "payout"
    return Message(f"statement.entry.{kind}")


def _details(entry: Entry, catalogue: Catalogue) -> str:
    """Never starts with text that a person typed, which a spreadsheet could take for a formula."""
    if entry.reason in _IN_A_TOURNAMENT:
        return catalogue.render(Message("statement.tournament", name=entry.note or ""))
    if entry.table is None:
        return catalogue.render(Message("statement.reason", reason=entry.note)) if entry.note else ""
    game, opponent = GAME_TYPES[entry.table.game].label, entry.table.opponent
    return catalogue.render(
        Message("statement.game", game=game, opponent=opponent.label) if opponent else game
    )


def entry_json(entry: Entry, catalogue: Catalogue) -> Json:
    table = entry.table
    return {
        **entry._asdict(),
        "table": table and {**table._asdict(), "opponent": table.opponent and table.opponent.name},
        "what": catalogue.render(_label(entry)),
        "details": _details(entry, catalogue),
    }


def csv_heading(catalogue: MoneyCatalogue) -> str:
    display = catalogue.display
    headings = [Message(f"statement.column.{name}") for name in _COLUMNS]
    if display.currency != STERLING:
        headings.append(Message("statement.converted", currency=display.currency, day=str(display.rates.day)))
    return BYTE_ORDER_MARK + csv_lines([map(catalogue.render, headings)])


def csv_rows(entries: Iterable[Entry], catalogue: MoneyCatalogue, room_url: str) -> str:
    return csv_lines(_cells(entry, catalogue, room_url) for entry in entries)


def _cells(entry: Entry, catalogue: MoneyCatalogue, room_url: str) -> list[object]:
    display, outcome = catalogue.display, entry.table and entry.table.outcome
    return [
        f"{datetime.fromtimestamp(entry.at // 1000, UTC):%Y-%m-%d %H:%M:%S}",
        catalogue.render(_label(entry)),
        _details(entry, catalogue),
        outcome and catalogue.render(Message(f"statement.result.{outcome}")),
        Decimal(entry.amount).scaleb(-2),
        Decimal(entry.balance).scaleb(-2),
        entry.table and f"{room_url}/table/{entry.table.id}",
        *([] if display.currency == STERLING else [f"{display.convert(entry.amount):f}"]),
    ]
