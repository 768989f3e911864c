"""Registered players: their names, passwords and sign-ins, and the operator's bans."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, or_, select, update

from ginrummy.accounts.names import name_key, name_look
from ginrummy.accounts.player import Player, PlayerId
from ginrummy.accounts.ratings import Rating
from ginrummy.errors import ConflictError, quote
from ginrummy.rules.units import Pence
from ginrummy.store.accounts.players import (
    banned,
    create_guest,
    issue_token,
    living_player,
    note_revocation,
    signed_out,
    token_digest,
)
from ginrummy.store.schema import players, tokens

MOST_SIGN_INS = 50


class Credentials(NamedTuple):
    player_id: PlayerId
    password_hash: str


def credentials_of(connection: Connection, name: str) -> Credentials | None:
    query = select(players.c.id, players.c.password_hash).where(players.c.name_key == name_key(name))
    row = connection.execute(query).first()
    return None if row is None else Credentials(*row)


def require_free(connection: Connection, name: str) -> None:
    same = or_(players.c.name_key == name_key(name), players.c.name_look == name_look(name))
    taken = connection.scalar(select(players.c.name).where(same).limit(1))
    if taken is not None:
        clash = "is taken" if name_key(taken) == name_key(name) else f"looks too much like {quote(taken)}"
        raise ConflictError("name-taken", f"The name {quote(name)} {clash}. Choose another.")


def register(
    connection: Connection,
    guest_id: PlayerId | None,
    name: str,
    password_hash: str,
    opening_balance: Pence,
    at_ms: int,
) -> tuple[Player, str]:
    """The guest keeps their id, and so their games and money. Someone who was nobody starts afresh."""
    require_free(connection, name)
    player_id = guest_id or create_guest(connection, opening_balance, at_ms)[0].id
    require_guest(living_player(connection, player_id))
    named = {"name": name, "name_key": name_key(name), "name_look": name_look(name), "registered_at": at_ms}
    connection.execute(update(players).where(players.c.id == player_id).values(named))
    set_password(connection, player_id, password_hash)
    return sign_in(connection, Credentials(player_id, password_hash), at_ms)


def require_guest(player: Player) -> None:
    if not player.guest:
        raise ConflictError(
            "already-registered", f"You are already registered, as {quote(player.name)}. Sign out first."
        )


def require_current(connection: Connection, checked: Credentials) -> None:
    """A password is checked outside any transaction, and may have been changed since."""
    row = connection.execute(select(players).where(players.c.id == checked.player_id)).one()
    if row.password_hash != checked.password_hash:
        raise signed_out()
    if row.banned_at:
        raise banned()


def sign_in(connection: Connection, checked: Credentials, at_ms: int) -> tuple[Player, str]:
    require_current(connection, checked)
    sign_ins = select(tokens.c.id).where(tokens.c.player_id == checked.player_id, tokens.c.label.is_(None))
    oldest = sign_ins.order_by(tokens.c.created_at.desc()).offset(MOST_SIGN_INS - 1)
    if connection.execute(delete(tokens).where(tokens.c.id.in_(oldest))).rowcount:
        note_revocation(connection)
    player = living_player(connection, checked.player_id)
    return player, issue_token(connection, player.id, at_ms)


def change_password(
    connection: Connection, checked: Credentials, password_hash: str, at_ms: int
) -> tuple[Player, str]:
    require_current(connection, checked)
    set_password(connection, checked.player_id, password_hash)
    return sign_in(connection, checked._replace(password_hash=password_hash), at_ms)


def set_password(connection: Connection, player_id: PlayerId, password_hash: str) -> None:
    """Whoever knew the old password could have made tokens with it, so every token goes."""
    connection.execute(update(players).where(players.c.id == player_id).values(password_hash=password_hash))
    sign_out_everywhere(connection, player_id)


def sign_out(connection: Connection, token: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.digest == token_digest(token)))
    note_revocation(connection)


def sign_out_everywhere(connection: Connection, player_id: PlayerId) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
    note_revocation(connection)


def ban(connection: Connection, player_id: PlayerId, at_ms: int) -> None:
    """The tokens stay, to be refused with the reason, and to work again if the ban is lifted."""
    connection.execute(
        update(players).where(players.c.id == player_id).values(banned_at=at_ms, standing=None)
    )
    note_revocation(connection)


def unban(connection: Connection, player_id: PlayerId) -> None:
    row = connection.execute(select(players).where(players.c.id == player_id)).one()
    standing = Rating(row.rating, row.deviation).standing if row.deviation else None
    connection.execute(
        update(players).where(players.c.id == player_id).values(banned_at=None, standing=standing)
    )
