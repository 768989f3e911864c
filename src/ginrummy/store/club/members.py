"""Players as an organiser sees them: finding them, resetting a password, and crediting a wallet."""

from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Connection, Row, func, or_, select, true, tuple_

from ginrummy.accounts.links import PASSWORD_RESET
from ginrummy.accounts.name_search import spellings
from ginrummy.accounts.names import account_key
from ginrummy.accounts.player import PlayerId, is_person_id, name_label
from ginrummy.accounts.text import one_line
from ginrummy.errors import ConflictError, IllegalError, quote
from ginrummy.messages import Message
from ginrummy.money.ledger import money, player_account
from ginrummy.rules.units import Json, Pence
from ginrummy.store.accounts.links import make_link, revoke_links
from ginrummy.store.accounts.players import player_from, player_not_found
from ginrummy.store.club.log import log_act
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.money.ledger import TooLittleMoneyError, balance_of
from ginrummy.store.money.wallets import adjust
from ginrummy.store.schema import club_log, former_names, players

PAGE_SIZE = 50

Group: TypeAlias = Literal["members", "organisers", "banned", "guests"]

GROUPS: dict[Group, ColumnElement[bool]] = {
    "members": players.c.registered_at.is_not(None),
    "organisers": players.c.organiser_since.is_not(None),
    "banned": players.c.banned_at.is_not(None),
    "guests": players.c.registered_at.is_(None),
}
_EXISTING = select(players).where(players.c.deleted_at.is_(None))
_SORT_NAME = func.coalesce(players.c.name_key, func.lower(players.c.name))


def matching_name(search: str) -> ColumnElement[bool]:
    """Players with this id, or with this text anywhere in their name or a former one."""
    if not (key := account_key(one_line(search))):
        return true()
    renamed = select(former_names.c.player_id).where(former_names.c.name_key.contains(key, autoescape=True))
    loosely = (players.c.name_search.contains(each) for each in spellings(key))
    return or_(
        players.c.id == key, _SORT_NAME.contains(key, autoescape=True), *loosely, players.c.id.in_(renamed)
    )


def _member_json(row: Row[*tuple[Any, ...]]) -> Json:
    ban = {"since": row.banned_at, "reason": row.ban_reason, "ends_at": row.ban_ends_at}
    return {
        **player_from(row).as_json(),
        "organiser": row.organiser_since is not None,
        "has_password": row.password_hash is not None,
        "joined_at": row.registered_at or row.created_at,
        "games": row.games,
        "ban": ban if row.banned_at else None,
    }


def list_members(connection: Connection, group: Group, search: str, after: str | None) -> Json:
    """A page in order of name, with how many of each group match the search."""
    found = _EXISTING.where(matching_name(search))
    query = found.where(GROUPS[group]).order_by(_SORT_NAME, players.c.id)
    if after:
        (last_id,) = read_cursor(after, "([0-9a-f]{16})")
        last_name = connection.scalar(select(_SORT_NAME).where(players.c.id == last_id)) or ""
        query = query.where(tuple_(_SORT_NAME, players.c.id) > (last_name, last_id))
    rows, following = read_page(connection, query, PAGE_SIZE, lambda last: last.id)
    counts = found.with_only_columns(
        *(func.count().filter(each).label(name) for name, each in GROUPS.items())
    )
    return {
        "members": [_member_json(row) for row in rows],
        "counts": connection.execute(counts).one()._asdict(),
        "next": following,
    }


def load_member(connection: Connection, player_id: PlayerId) -> Json:
    query = _EXISTING.where(players.c.id == player_id)
    if not is_person_id(player_id) or (row := connection.execute(query).first()) is None:
        raise player_not_found(player_id)
    former = select(former_names.c.name, former_names.c.until).where(former_names.c.player_id == player_id)
    return {
        **_member_json(row),
        "balance": balance_of(connection, player_account(player_id)),
        "former_names": [each._asdict() for each in connection.execute(former.order_by(former_names.c.id))],
    }


def require_not_organiser(member: Json) -> None:
    """Otherwise one organiser could shut another out, or act under their name, without giving a password."""
    if member["organiser"]:
        raise ConflictError("is-organiser", Message("organiser.refused.peer", name=quote(member["name"])))


def make_reset_link(connection: Connection, actor_id: PlayerId, player_id: PlayerId, at_ms: int) -> str:
    """Returns its secret. The old password works until the link is used, but earlier links and cards end."""
    member = load_member(connection, player_id)
    require_not_organiser(member)
    if member["guest"]:
        raise IllegalError("guest", Message("operator.no-password", name=name_label(member["name"])))
    log_act(connection, actor_id, "reset-link", at_ms, player_id)
    revoke_links(connection, player_id)
    return make_link(connection, PASSWORD_RESET, player_id, at_ms)


def credit(
    connection: Connection,
    actor_id: PlayerId | None,
    player_id: PlayerId,
    change: Pence,
    reason: str,
    at_ms: int,
    key: str = "",
) -> Pence:
    """A debit if `change` is negative. Returns the new balance. A `key` used before changes nothing."""
    member = load_member(connection, player_id)
    balance: Pence = member["balance"]
    earlier = select(club_log.c.details).where(club_log.c.subject_id == player_id)
    if key and any(details.get("key") == key for details in connection.scalars(earlier)):
        return balance
    if actor_id and balance + change < 0:
        name = quote(name_label(member["name"]))
        message = Message("organiser.refused.debit", name=name, balance=money(balance))
        raise TooLittleMoneyError("too-little-money", message)
    act = "credit" if change > 0 else "debit"
    log_act(connection, actor_id, act, at_ms, player_id, amount=money(abs(change)), note=reason, key=key)
    return adjust(connection, player_id, change, reason, at_ms)
