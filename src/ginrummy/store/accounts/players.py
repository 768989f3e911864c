"""Creating guests, issuing tokens, and loading players by token or id."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Any

from sqlalchemy import Connection, Row, bindparam, insert, or_, select, update

from ginrummy.accounts.player import GUEST_MARK, Player, PlayerId, bot_name, is_person_id
from ginrummy.errors import ForbiddenError, NotFoundError, UnknownCallerError, quote
from ginrummy.messages import Message
from ginrummy.money.ledger import HOUSE, Transfer, player_account
from ginrummy.rules.units import Pence
from ginrummy.store.db.chunks import in_chunks
from ginrummy.store.money.ledger import post
from ginrummy.store.schema import blocks, players, room, tokens

PLAYER_COLUMNS = tuple(
    players.c[name]
    for name in (
        "id",
        "name",
        "registered_at",
        "rating",
        "currency",
        "emblem",
        "organiser_since",
        "language",
        "last_language",
        "bot_since",
    )
)
IS_ACTIVE = players.c.banned_at.is_(None) & players.c.deleted_at.is_(None)
IS_BOT_ACCOUNT = players.c.bot_since.is_not(None)

_BY_TOKEN = (
    select(
        *PLAYER_COLUMNS,
        *(players.c[name] for name in ("banned_at", "ban_reason", "ban_ends_at", "idle_since")),
    )
    .join(tokens)
    .where(tokens.c.digest == bindparam("digest"))
)
_BY_IDS = select(*PLAYER_COLUMNS).where(players.c.id.in_(bindparam("ids", expanding=True)))


def token_digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


def player_from(row: Row[*tuple[Any, ...]]) -> Player:
    """A row that has `PLAYER_COLUMNS`."""
    rating = None if row.rating is None else round(row.rating)
    guest, organiser = row.registered_at is None, row.organiser_since is not None
    languages, is_bot = (row.language, row.last_language), row.bot_since is not None
    return Player(row.id, row.name, guest, rating, row.currency, row.emblem, organiser, *languages, is_bot)


def require_player(connection: Connection, player_id: PlayerId) -> Player:
    """Reload the caller inside a write, since they may have been deleted after their token was checked."""
    query = select(*PLAYER_COLUMNS).where(players.c.id == player_id, players.c.deleted_at.is_(None))
    if row := connection.execute(query).first():
        return player_from(row)
    raise signed_out()


def active_player(connection: Connection, player_id: str) -> Player:
    """`player_id` may be any text."""
    query = select(*PLAYER_COLUMNS).where(players.c.id == player_id, IS_ACTIVE)
    if row := is_person_id(player_id) and connection.execute(query).first():
        return player_from(row)
    raise player_not_found(player_id)


def player_not_found(name_or_id: str) -> NotFoundError:
    return NotFoundError("no-player", Message("player.not-found", name=quote(name_or_id)))


def create_player(
    connection: Connection, columns: Mapping[str, object], opening_balance: Pence, at_ms: int
) -> PlayerId:
    player_id = secrets.token_hex(8)
    connection.execute(insert(players), {"id": player_id, "created_at": at_ms, **columns})
    if opening_balance:
        post(connection, [Transfer(HOUSE, player_account(player_id), opening_balance, "opening")], at_ms)
    return player_id


def create_guest(connection: Connection, opening_balance: Pence, at_ms: int) -> tuple[Player, str]:
    name = f"{GUEST_MARK}{secrets.randbelow(90_000) + 10_000}"
    guest_id = create_player(connection, {"name": name, "idle_since": at_ms}, opening_balance, at_ms)
    return Player(guest_id, name, guest=True), issue_token(connection, guest_id, at_ms)


def issue_token(connection: Connection, player_id: PlayerId, at_ms: int, label: str | None = None) -> str:
    token = secrets.token_urlsafe(32)
    row = {"id": secrets.token_hex(8), "digest": token_digest(token), "player_id": player_id, "label": label}
    connection.execute(insert(tokens), {**row, "created_at": at_ms})
    return token


def player_by_token(connection: Connection, token: str) -> tuple[Player, int | None]:
    """The player, and for a guest the last visit that was noted."""
    row = connection.execute(_BY_TOKEN, {"digest": token_digest(token)}).first()
    if row is None:
        raise signed_out()
    if row.banned_at:
        raise banned(row.ban_reason, row.ban_ends_at)
    return player_from(row), row.idle_since


def banned(reason: str | None = None, ends_ms: int | None = None) -> ForbiddenError:
    message = Message("account.banned-until", end=ends_ms) if ends_ms else Message("account.banned")
    return ForbiddenError(
        "banned", Message("account.ban-reason", ban=message, reason=reason) if reason else message
    )


def signed_out() -> UnknownCallerError:
    return UnknownCallerError("bad-token", Message("account.signed-out"))


def good_digests(connection: Connection, digests: Collection[str]) -> set[str]:
    """Those of the digests whose token still exists, and whose player is not banned."""
    query = select(tokens.c.digest).join(players).where(players.c.banned_at.is_(None))
    return {
        each
        for chunk in in_chunks(digests)
        for each in connection.scalars(query.where(tokens.c.digest.in_(chunk)))
    }


def announce_to_processes(connection: Connection) -> None:
    """Have every process check its tokens, names and club settings again, at its next heartbeat."""
    connection.execute(update(room).values(revocations=room.c.revocations + 1))


def choose_emblem(connection: Connection, player_id: PlayerId, emblem: str) -> Player:
    if require_player(connection, player_id).emblem != emblem:
        connection.execute(update(players).where(players.c.id == player_id).values(emblem=emblem))
        announce_to_processes(connection)
    return require_player(connection, player_id)


def cookie_id_of_room(connection: Connection) -> str:
    connection.execute(update(room).where(room.c.cookie_id.is_(None)).values(cookie_id=secrets.token_hex(4)))
    return str(connection.scalar(select(room.c.cookie_id)))


def players_by_id(connection: Connection, player_ids: Collection[PlayerId]) -> dict[PlayerId, Player]:
    found = {player_id: Player.of_bot(player_id) for player_id in player_ids if bot_name(player_id)}
    for chunk in in_chunks(player_ids):
        found |= {row.id: player_from(row) for row in connection.execute(_BY_IDS, {"ids": chunk})}
    return found


def bot_accounts_among(connection: Connection, player_ids: Collection[PlayerId]) -> set[PlayerId]:
    """For a table's or a tournament's worth of ids."""
    return set(connection.scalars(select(players.c.id).where(players.c.id.in_(player_ids), IS_BOT_ACCOUNT)))


def blocked_pairs(connection: Connection, player_ids: Collection[PlayerId]) -> set[frozenset[PlayerId]]:
    return {
        frozenset(row)
        for chunk in in_chunks(player_ids)
        for row in connection.execute(
            select(blocks).where(or_(blocks.c.player_id.in_(chunk), blocks.c.blocked_id.in_(chunk)))
        )
    }
