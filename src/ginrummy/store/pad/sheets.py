"""Storing score sheets. A change names the `seq` that it was made on, and the database settles any race."""

import secrets
from collections.abc import Collection, Sequence
from typing import NamedTuple

import msgspec
from babel.numbers import get_currency_precision
from sqlalchemy import ColumnElement, Connection, Text, cast, delete, func, insert, select, update

from ginrummy.accounts.names import name_key
from ginrummy.accounts.player import DELETED_NAME, PlayerId
from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.ids import is_id
from ginrummy.messages import Message
from ginrummy.pad.scoring import score_sheet
from ginrummy.pad.sheet import PadDeal, Sheet
from ginrummy.pad.stake import Stake
from ginrummy.rules.terms import Terms
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import require_player
from ginrummy.store.db.chunks import in_chunks
from ginrummy.store.schema import pad_changes, pads
from ginrummy.tournaments.origins import ORIGIN_PREFIX

MAX_PADS = 1000
MAX_CHANGES = 1000
_NEXT_GAME_PREFIX = "after:"


class StoredPad(NamedTuple):
    id: str
    keeper_id: PlayerId
    created_at_ms: int
    seq: int
    sheet: Sheet
    origin: str


def columns_for(sheet: Sheet) -> Json:
    """The sheet as its row holds it. This adds it up, so call it before a write rather than inside one."""
    scored, stake = score_sheet(sheet), sheet.stake
    result, debt = scored.pad.result, scored.debt
    points = result.totals if result else scored.pad.score
    heading = {name: value for name, value in vars(sheet).items() if name != "deals"}
    coins = debt.amount.scaleb(get_currency_precision(stake.currency)) if result and stake and debt else 0
    return {
        "heading": msgspec.to_builtins(heading | {"terms": sheet.terms.as_json()}),
        "deals": msgspec.to_builtins(sheet.deals),
        "name_key_0": name_key(sheet.names[0]),
        "name_key_1": name_key(sheet.names[1]),
        "finished": result is not None,
        "winner": result.winner if result else None,
        "points_0": points[0],
        "points_1": points[1],
        "currency": stake.currency if stake else None,
        "owed": int(coins),
    }


def sheet_from(heading: Json, deals: Sequence[object] = ()) -> Sheet:
    typed: Json = {
        "names": tuple(heading["names"]),
        "player_ids": tuple(heading.get("player_ids", ())),
        "names_from": tuple(heading.get("names_from", ())),
        "terms": Terms.from_json(heading["terms"]),
        "stake": msgspec.convert(heading["stake"], Stake | None),
        "deals": msgspec.convert(deals, tuple[PadDeal, ...]),
    }
    return Sheet(**heading | typed)


def pad_not_found() -> NotFoundError:
    return NotFoundError("no-pad", Message("pad.not-found"))


def load_pad(connection: Connection, pad_id: str) -> StoredPad:
    row = is_id(pad_id) and connection.execute(select(pads).filter_by(id=pad_id)).first()
    if not row:
        raise pad_not_found()
    sheet = sheet_from(row.heading, row.deals)
    return StoredPad(row.id, row.keeper_id, row.created_at, row.seq, sheet, row.origin)


def seqs_of(connection: Connection, pad_ids: Collection[str]) -> dict[str, int]:
    query = select(pads.c.id, pads.c.seq)
    chunks = (connection.execute(query.where(pads.c.id.in_(some))) for some in in_chunks(pad_ids))
    return {row.id: row.seq for rows in chunks for row in rows}


def create_pad(connection: Connection, keeper_id: PlayerId, origin: str, columns: Json, at_ms: int) -> str:
    """Returns the sheet's id, which is that of an earlier one if it had the same `origin`."""
    require_player(connection, keeper_id)
    if earlier := _pad_from(connection, keeper_id, origin):
        return earlier
    if (connection.scalar(select(func.count()).where(pads.c.keeper_id == keeper_id)) or 0) >= MAX_PADS:
        raise ConflictError("too-many-pads", Message("pad.too-many-sheets", limit=MAX_PADS))
    pad_id = secrets.token_urlsafe(12)
    row = {"id": pad_id, "keeper_id": keeper_id, "origin": origin, "created_at": at_ms, "seq": 0}
    connection.execute(insert(pads), row | columns)
    return pad_id


def shared_pad_id(connection: Connection, player_ids: Collection[PlayerId], origin: str) -> str | None:
    """The sheet from this origin, whichever of the players keeps it."""
    query = select(pads.c.id).where(pads.c.keeper_id.in_(player_ids), pads.c.origin == origin)
    return connection.scalars(query).first()


def create_shared_pad(
    connection: Connection,
    keeper_id: PlayerId,
    player_ids: Collection[PlayerId],
    origin: str,
    columns: Json,
    at_ms: int,
) -> str:
    """Of two players who ask at once, the first keeps the sheet and the other is given it."""
    earlier = shared_pad_id(connection, player_ids, origin)
    return earlier or create_pad(connection, keeper_id, origin, columns, at_ms)


def create_next_pad(connection: Connection, pad: StoredPad, columns: Json, at_ms: int) -> str:
    """A sheet has one next game. Its `seq` goes up, so that whoever watches it can follow."""
    if earlier := next_pad_id(connection, pad):
        return earlier
    connection.execute(update(pads).filter_by(id=pad.id).values(seq=pads.c.seq + 1))
    return create_pad(connection, pad.keeper_id, _NEXT_GAME_PREFIX + pad.id, columns, at_ms)


def next_pad_id(connection: Connection, pad: StoredPad) -> str | None:
    return _pad_from(connection, pad.keeper_id, _NEXT_GAME_PREFIX + pad.id)


def _pad_from(connection: Connection, keeper_id: PlayerId, origin: str) -> str | None:
    return connection.scalars(select(pads.c.id).filter_by(keeper_id=keeper_id, origin=origin)).first()


def has_change(connection: Connection, pad_id: str, key: str) -> bool:
    return connection.execute(select(pad_changes).filter_by(pad_id=pad_id, key=key)).first() is not None


def stale_seq() -> ConflictError:
    return ConflictError("stale-seq", Message("pad.changed-elsewhere"))


def store_change(connection: Connection, pad_id: str, key: str, seq: int, columns: Json) -> None:
    """Replace the sheet that was at `seq`, unless this very change has been stored already."""
    if has_change(connection, pad_id, key):
        return
    if seq >= MAX_CHANGES:
        raise ConflictError("pad-full", Message("pad.too-many-changes", limit=MAX_CHANGES))
    change = update(pads).filter_by(id=pad_id, seq=seq).values(seq=seq + 1, **columns)
    if not connection.execute(change).rowcount:
        raise stale_seq() if seqs_of(connection, [pad_id]) else pad_not_found()
    connection.execute(insert(pad_changes), {"pad_id": pad_id, "key": key})


def delete_pad(connection: Connection, pad_id: str) -> None:
    _delete(connection, pads.c.id == pad_id)


def delete_pads_of(connection: Connection, keeper_id: PlayerId) -> None:
    """Their name also leaves the sheets that their opponents in tournaments keep, and any next games."""
    _delete(connection, pads.c.keeper_id == keeper_id)
    # A ladder forgets who has left it, so its entrants cannot say who keeps those.
    may_name_accounts = pads.c.origin.startswith(ORIGIN_PREFIX) | pads.c.origin.startswith(_NEXT_GAME_PREFIX)
    mentions = cast(pads.c.heading, Text).contains(keeper_id, autoescape=True)
    for row in connection.execute(select(pads).where(may_name_accounts, mentions)).all():
        sheet = sheet_from(row.heading)
        if keeper_id in sheet.name_owners:
            seat = sheet.name_owners.index(keeper_id)
            names = [DELETED_NAME if each == seat else name for each, name in enumerate(sheet.names)]
            nameless = {"heading": row.heading | {"names": names}, f"name_key_{seat}": name_key(DELETED_NAME)}
            connection.execute(update(pads).filter_by(id=row.id).values(seq=pads.c.seq + 1, **nameless))


def _delete(connection: Connection, which: ColumnElement[bool]) -> None:
    connection.execute(delete(pad_changes).where(pad_changes.c.pad_id.in_(select(pads.c.id).where(which))))
    connection.execute(delete(pads).where(which))
