"""Adding members from the club's list, and the cards with which they choose a password."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, insert, select

from ginrummy.accounts.links import MEMBER_CARD
from ginrummy.accounts.member_list.entries import Entry
from ginrummy.accounts.names import name_key, name_look
from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ConflictError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Json, Pence
from ginrummy.store.accounts.links import make_link
from ginrummy.store.accounts.names import name_columns, names_in_question, require_name_free
from ginrummy.store.accounts.players import create_player
from ginrummy.store.club.log import log_act
from ginrummy.store.schema import former_names, imported_members, players

# Moves wait behind a transaction, so a long list is added a batch at a time.
BATCH_SIZE = 20

_NEEDS_A_CARD = (
    select(players.c.id, players.c.name)
    .join(imported_members)
    .where(players.c.password_hash.is_(None), players.c.banned_at.is_(None))
)


class Card(NamedTuple):
    name: str
    secret: str


def in_batches(entries: Sequence[Entry]) -> list[Sequence[Entry]]:
    return [entries[start : start + BATCH_SIZE] for start in range(0, len(entries), BATCH_SIZE)]


def _already(name: str, entry: Entry) -> Message:
    if name_key(name) == name_key(entry.listed):
        return Message("members.skipped.member")
    return Message("members.skipped.known-as", name=quote(name))


def _mark_members(connection: Connection, entries: Sequence[Entry]) -> Iterator[Entry]:
    """Marks those who are in the room already, whatever they are called now."""
    keys = [name_key(entry.listed) for entry in entries]
    listed = select(imported_members, players.c.name).join(players)
    imported = {
        (row.listed_key, row.namesakes): row.name
        for row in connection.execute(listed.where(imported_members.c.listed_key.in_(keys)))
    }
    registered: dict[str, str] = {}
    for table, source in ((former_names, former_names.join(players)), (players, players)):
        query = select(table.c.name_key, players.c.name).select_from(source).where(table.c.name_key.in_(keys))
        registered |= {row.name_key: row.name for row in connection.execute(query)}
    for key, entry in zip(keys, entries, strict=True):
        if name := imported.get((key, entry.namesakes)):
            yield replace(entry, why_not=_already(name, entry), member="imported")
        # An organiser who gives the row another name is saying that it is somebody else.
        elif key in registered and not entry.namesakes and name_key(entry.name) == key:
            yield replace(entry, why_not=_already(registered[key], entry), member="registered")
        else:
            yield entry


def _check_name(connection: Connection, entry: Entry, at_ms: int) -> Entry:
    try:
        require_name_free(connection, entry.name, at_ms)
    except ConflictError as error:
        return replace(entry, why_not=error.detail)
    return entry


def check_entries(connection: Connection, entries: Sequence[Entry], at_ms: int) -> list[Entry]:
    """Each with `why_not`, if the room's own players stand in its way."""
    marked = list(_mark_members(connection, entries))
    doubtful = names_in_question(connection, [entry.name for entry in marked if not entry.why_not])
    return [
        _check_name(connection, entry, at_ms) if entry.name in doubtful and not entry.why_not else entry
        for entry in marked
    ]


def add_members(
    connection: Connection,
    actor_id: PlayerId | None,
    entries: Sequence[Entry],
    opening_balance: Pence,
    at_ms: int,
) -> list[tuple[Entry, PlayerId | None]]:
    """Each entry as it was checked, and the player if one was made. They have no password yet."""
    outcomes: list[tuple[Entry, PlayerId | None]] = []
    met: set[str] = set()
    for checked in check_entries(connection, entries, at_ms):
        forms = {name_key(checked.listed), name_key(checked.name), name_look(checked.name)}
        # It may clash with one that this very batch has added.
        entry = check_entries(connection, [checked], at_ms)[0] if forms & met else checked
        met |= forms
        player_id = None
        if entry.why_not is None:
            columns = {**name_columns(entry.name), "registered_at": at_ms}
            player_id = create_player(connection, columns, opening_balance, at_ms)
            listed = {"listed_key": name_key(entry.listed), "namesakes": entry.namesakes}
            connection.execute(insert(imported_members), {"player_id": player_id, **listed})
        outcomes.append((entry, player_id))
    if count := sum(player_id is not None for _, player_id in outcomes):
        log_act(connection, actor_id, "members-imported", at_ms, count=count)
    return outcomes


def members_needing_cards(connection: Connection) -> list[Json]:
    return [row._asdict() for row in connection.execute(_NEEDS_A_CARD.order_by(players.c.name_search))]


def make_cards(
    connection: Connection, actor_id: PlayerId | None, player_ids: Sequence[PlayerId], at_ms: int
) -> list[Card]:
    """In the order given, for those who still have no password. Their earlier cards go on working."""
    waiting = connection.execute(_NEEDS_A_CARD.where(players.c.id.in_(player_ids)))
    names = {row.id: row.name for row in waiting}
    cards = [
        Card(names[each], make_link(connection, MEMBER_CARD, each, at_ms))
        for each in dict.fromkeys(player_ids)
        if each in names
    ]
    if cards:
        log_act(connection, actor_id, "cards-made", at_ms, count=len(cards))
    return cards
