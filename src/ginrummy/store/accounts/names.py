"""Who has which name, changing one, and the names that players had before."""

import math
from collections.abc import Collection

from sqlalchemy import Connection, Table, insert, or_, select, update
from sqlalchemy.sql.elements import ColumnElement

from ginrummy.accounts.name_search import search_key
from ginrummy.accounts.names import account_key, name_key, name_look, without_bot_mark
from ginrummy.accounts.player import BOT_MARK, GUEST_MARK, Player, PlayerId
from ginrummy.durations import DAY_MS
from ginrummy.errors import ConflictError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import announce_to_processes, require_player, signed_out
from ginrummy.store.schema import former_names, players

MAX_NAME_CHANGES, NAME_CHANGE_DAYS = 2, 30
# For this long, only its last owner can take a name that was given up, so that nobody can pass for them.
NAME_HELD_DAYS = 90
MAX_CHANGES_LISTED = 100


def _compared_columns(name: str) -> dict[str, str]:
    """A bot's mark is left out, so that no person can take the rest of its name."""
    return {"name": name, "name_key": account_key(name), "name_look": name_look(without_bot_mark(name))}


def name_columns(name: str) -> dict[str, str]:
    """A registered player's."""
    return {**_compared_columns(name), "name_search": search_key(without_bot_mark(name))}


def _is_like(table: Table, name: str) -> ColumnElement[bool]:
    return or_(table.c.name_key == name_key(name), table.c.name_look == name_look(name))


def require_name_free(connection: Connection, name: str, at_ms: int, asker: PlayerId | None = None) -> None:
    """The asker's own names, present and past, are free to them."""
    in_use = select(players.c.name).where(_is_like(players, name), players.c.id != asker)
    if taken := connection.scalar(in_use.limit(1)):
        if account_key(taken) == name_key(name):
            raise ConflictError("name-taken", Message("name.taken", name=quote(name)))
        raise ConflictError("name-taken", Message("name.looks-taken", name=quote(name), taken=quote(taken)))
    lately = former_names.c.until > at_ms - NAME_HELD_DAYS * DAY_MS
    held = select(former_names).where(_is_like(former_names, name), lately, former_names.c.player_id != asker)
    if connection.execute(held.limit(1)).first():
        raise ConflictError("name-taken", Message("name.held", name=quote(name)))


def names_in_question(connection: Connection, names: Collection[str]) -> set[str]:
    """Those that `require_name_free` might refuse. It is far quicker than asking about each."""
    forms = {name: (name_key(name), name_look(name)) for name in names}
    keys, looks = ([form[place] for form in forms.values()] for place in (0, 1))
    known: set[str] = set()
    for table in (players, former_names):
        alike = or_(table.c.name_key.in_(keys), table.c.name_look.in_(looks))
        known.update(*connection.execute(select(table.c.name_key, table.c.name_look).where(alike)))
    return {name for name in names if known.intersection(forms[name])}


def days_until_rename(connection: Connection, player_id: PlayerId, at_ms: int) -> int:
    """0 if the player may change their name now."""
    newest = select(former_names.c.until).filter_by(player_id=player_id).order_by(former_names.c.until.desc())
    changed_ms = connection.scalar(newest.offset(MAX_NAME_CHANGES - 1).limit(1))
    return 0 if changed_ms is None else max(0, math.ceil(NAME_CHANGE_DAYS - (at_ms - changed_ms) / DAY_MS))


def rename(connection: Connection, player_id: PlayerId, name: str, at_ms: int) -> Player:
    """Asking for the name that they have changes nothing, so a repeated request is not counted twice."""
    player = require_player(connection, player_id)
    stored = BOT_MARK + name if player.bot_account else name
    if stored == player.name:
        return player
    if wait_days := days_until_rename(connection, player_id, at_ms):
        message = Message(
            "name.changed-too-often", count=wait_days, limit=MAX_NAME_CHANGES, days=NAME_CHANGE_DAYS
        )
        raise ConflictError("too-many-names", message)
    require_name_free(connection, name, at_ms, player_id)
    connection.execute(
        insert(former_names), {"player_id": player_id, "until": at_ms, **_compared_columns(player.name)}
    )
    connection.execute(update(players).where(players.c.id == player_id).values(name_columns(stored)))
    announce_to_processes(connection)
    return require_player(connection, player_id)


def name_guest(connection: Connection, player_id: PlayerId, name: str, at_ms: int) -> Player:
    """The mark is stored in the name, so every page, record and file has it. The name is not reserved."""
    if not require_player(connection, player_id).guest:
        # They registered meanwhile, which ended the token that asked.
        raise signed_out()
    require_name_free(connection, name, at_ms)
    named = {"name": GUEST_MARK + name, "name_search": search_key(name)}
    connection.execute(update(players).where(players.c.id == player_id).values(named))
    announce_to_processes(connection)
    return require_player(connection, player_id)


def name_changes(connection: Connection, name_or_id: str | None = None) -> list[Json]:
    """For the organiser, newest first: everybody's, or those of whoever has or had this name or id."""
    query = select(
        players.c.id,
        players.c.name,
        former_names.c.name.label("former_name"),
        former_names.c.until.label("at"),
    ).join_from(former_names, players)
    if name_or_id is not None:
        key, earlier = account_key(name_or_id), former_names.alias()
        had_it = players.c.id.in_(select(earlier.c.player_id).where(earlier.c.name_key == key))
        query = query.where(or_(players.c.id == key, players.c.name_key == key, had_it))
    rows = connection.execute(query.order_by(former_names.c.id.desc()).limit(MAX_CHANGES_LISTED))
    return [row._asdict() for row in rows]
