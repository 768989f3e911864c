"""From a stored sheet to its reply."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import convert
from sqlalchemy import Connection

from ginrummy.accounts.player import PlayerId, name_label
from ginrummy.messages import Catalogue
from ginrummy.pad.dispute import Ruling
from ginrummy.pad.scoring import ScoredSheet, score_sheet
from ginrummy.pad.sheet import Sheet
from ginrummy.room.table.columns import columns_json
from ginrummy.room.table.message import LayoffJson, LayoutJson, LineJson, ShownHandJson
from ginrummy.rules.counts import MAX_COUNT, UPCARD_VALUES, Counts, Scored
from ginrummy.rules.scoring.lines import Line
from ginrummy.rules.units import Json
from ginrummy.store.pad.history import ListedPad, RunningRecord, running_records
from ginrummy.store.pad.sheets import StoredPad, load_pad, next_pad_id
from ginrummy.web.pad.message import (
    AllowedJson,
    CountsJson,
    DebtJson,
    EntryJson,
    ListedPadJson,
    PadJson,
    RulingJson,
    RunningRecordJson,
    StakeJson,
    UpcardJson,
)


class ShownPad(NamedTuple):
    pad: StoredPad
    record: RunningRecord
    next_id: str | None


def load_shown_pad(connection: Connection, pad_id: str) -> ShownPad:
    pad = load_pad(connection, pad_id)
    records = running_records(connection, pad.keeper_id, [pad.sheet.names])
    return ShownPad(pad, records[pad.sheet.names], next_pad_id(connection, pad))


def pad_json(shown: ShownPad, reader_id: PlayerId | None, catalogue: Catalogue) -> PadJson:
    stored, sheet = shown.pad, shown.pad.sheet
    scored = score_sheet(sheet)
    pad, debt, stake = scored.pad, scored.debt, sheet.stake
    won_in = [index for index, row in enumerate(scored.rows) if row.scored]
    return PadJson(
        id=stored.id,
        created_at=stored.created_at_ms,
        **_heading(sheet, shown.record, catalogue),
        finished=pad.over,
        winner=pad.winner if pad.over else None,
        seq=stored.seq,
        mine=reader_id == stored.keeper_id,
        first_dealer=sheet.first_dealer,
        dealer=scored.next_dealer,
        deals=list(_entries(scored)),
        score=pad.race.score,
        deal_points=pad.score,
        for_tournament=sheet.for_tournament,
        stopped=pad.end is not None,
        games=columns_json(pad, won_in, catalogue.render),
        lines=_lines(pad.lines, catalogue),
        totals=pad.totals,
        owed=DebtJson(debt.to, f"{debt.amount:f}", stake.currency) if debt and stake else None,
        allowed=_allowed(sheet),
        next=shown.next_id,
    )


def listed_pad_json(listed: ListedPad, record: RunningRecord, catalogue: Catalogue) -> ListedPadJson:
    return ListedPadJson(
        id=listed.id,
        created_at=listed.created_at_ms,
        **_heading(listed.sheet, record, catalogue),
        finished=listed.finished,
        winner=listed.winner,
        points=listed.points,
    )


def ruling_json(ruling: Ruling) -> RulingJson:
    shown = ruling.showdown
    layoffs = [LayoffJson(str(card), onto) for card, onto in shown.layoffs]
    return RulingJson(
        **_score(ruling.counts, ruling.scored),
        knocker=LayoutJson(**shown.knocker.as_json()),
        defender=ShownHandJson(**shown.defender.as_json(), layoffs=layoffs),
    )


def _names(sheet: Sheet, catalogue: Catalogue) -> tuple[str, ...]:
    """A tournament's are its entrants' stored names, so they may hold the room's own words."""
    if not sheet.for_tournament:
        return sheet.names
    return tuple(catalogue.format_field(name_label(name), "") for name in sheet.names)


def _heading(sheet: Sheet, record: RunningRecord, catalogue: Catalogue) -> Json:
    stake, balances = sheet.stake, sorted(record.balances.items())
    owed = [DebtJson(int(net < 0), f"{abs(net):f}", currency) for currency, net in balances]
    return {
        "names": _names(sheet, catalogue),
        "terms": sheet.terms.as_json(),
        "stake": stake and StakeJson(f"{stake.per_point:f}", stake.currency),
        "record": RunningRecordJson(record.games, record.wins, record.points, owed),
    }


def _score(counts: Counts, scored: Scored | None) -> Json:
    entered = {"counts": convert(counts, CountsJson, from_attributes=True)}
    if scored is None:
        return entered | {"outcome": "void", "winner": None, "points": 0, "bonus": 0}
    win, bonus = scored
    return entered | {"outcome": win.outcome, "winner": win.seat, "points": win.points, "bonus": bonus}


def _entries(scored: ScoredSheet) -> Iterator[EntryJson]:
    columns = [set(column.entries) for column in scored.pad.columns]
    running, wins = [0, 0], 0
    for deal, dealer, won in scored.rows:
        games = []
        if won:
            games = [game for game, entries in enumerate(columns) if wins in entries]
            running[won.win.seat] += won.win.points
            wins += 1
        score = (running[0], running[1])
        yield EntryJson(**_score(deal.counts, won), id=deal.id, dealer=dealer, score=score, games=games)
    for deal, dealer, won in scored.surplus:
        yield EntryJson(**_score(deal.counts, won), id=deal.id, dealer=dealer, score=None, games=[])


def _lines(lines: Sequence[Line], catalogue: Catalogue) -> list[LineJson]:
    return [LineJson(line.key, catalogue.render(line.label_message), line.points) for line in lines]


def _allowed(sheet: Sheet) -> AllowedJson:
    terms = sheet.terms
    values = UPCARD_VALUES if terms.fixed_knock_limit is None else ()
    return AllowedJson(
        knock_limit=Counts().knock_limit(terms),
        max_count=MAX_COUNT,
        big_gin=bool(terms.house.big_gin),
        spade_upcard=terms.house.spades_double,
        upcards=[UpcardJson(value, Counts(upcard_value=value).knock_limit(terms)) for value in values],
        stop=sheet.can_stop,
    )
