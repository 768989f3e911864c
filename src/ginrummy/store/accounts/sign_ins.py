"""Registered players: registering, signing in and out, and changing a name or password."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from ginrummy.accounts.links import OTHER_DEVICE
from ginrummy.accounts.names import account_key
from ginrummy.accounts.player import Player, PlayerId
from ginrummy.errors import ConflictError, quote
from ginrummy.messages import Message
from ginrummy.rules.units import Pence
from ginrummy.store.accounts.links import revoke_links
from ginrummy.store.accounts.names import name_columns, rename, require_name_free
from ginrummy.store.accounts.players import (
    announce_to_processes,
    banned,
    create_guest,
    issue_token,
    require_player,
    signed_out,
    token_digest,
)
from ginrummy.store.schema import players, recovery_codes, tokens

MAX_SIGN_INS = 50


class Credentials(NamedTuple):
    player_id: PlayerId
    password_hash: str


def credentials_of(connection: Connection, name: str) -> Credentials | None:
    query = select(players.c.id, players.c.password_hash).where(players.c.name_key == account_key(name))
    row = connection.execute(query).first()
    return None if row is None else Credentials(*row)


def register(
    connection: Connection,
    guest_id: PlayerId | None,
    name: str,
    password_hash: str,
    opening_balance: Pence,
    at_ms: int,
) -> tuple[Player, str]:
    """A guest keeps their id, and so their games and money. With no `guest_id`, a new player is made."""
    require_name_free(connection, name, at_ms)
    player_id = guest_id or create_guest(connection, opening_balance, at_ms)[0].id
    require_guest(require_player(connection, player_id))
    named = {**name_columns(name), "registered_at": at_ms, "idle_since": None}
    connection.execute(update(players).where(players.c.id == player_id).values(named))
    set_password(connection, player_id, password_hash)
    return sign_in(connection, Credentials(player_id, password_hash), at_ms)


def require_guest(player: Player) -> None:
    if not player.guest:
        raise ConflictError(
            "already-registered", Message("account.already-registered", name=quote(player.name))
        )


def require_credentials_current(connection: Connection, checked: Credentials) -> None:
    """A password is checked outside any transaction, and may have been changed since."""
    row = connection.execute(select(players).where(players.c.id == checked.player_id)).one()
    if row.password_hash != checked.password_hash:
        raise signed_out()
    if row.banned_at:
        raise banned(row.ban_reason, row.ban_ends_at)


def sign_in(connection: Connection, checked: Credentials, at_ms: int) -> tuple[Player, str]:
    require_credentials_current(connection, checked)
    sign_ins = select(tokens.c.id).where(tokens.c.player_id == checked.player_id, tokens.c.label.is_(None))
    oldest = sign_ins.order_by(tokens.c.created_at.desc()).offset(MAX_SIGN_INS - 1)
    if connection.execute(delete(tokens).where(tokens.c.id.in_(oldest))).rowcount:
        announce_to_processes(connection)
    player = require_player(connection, checked.player_id)
    return player, issue_token(connection, player.id, at_ms)


def change_password(
    connection: Connection, checked: Credentials, password_hash: str, at_ms: int
) -> tuple[Player, str]:
    require_credentials_current(connection, checked)
    set_password(connection, checked.player_id, password_hash)
    return sign_in(connection, checked._replace(password_hash=password_hash), at_ms)


def change_name(connection: Connection, checked: Credentials, name: str, at_ms: int) -> Player:
    require_credentials_current(connection, checked)
    return rename(connection, checked.player_id, name, at_ms)


def set_password(connection: Connection, player_id: PlayerId, password_hash: str) -> None:
    """Whoever knew the old password could have made tokens and a recovery code with it, so those go."""
    connection.execute(delete(recovery_codes).where(recovery_codes.c.player_id == player_id))
    connection.execute(update(players).where(players.c.id == player_id).values(password_hash=password_hash))
    sign_out_everywhere(connection, player_id)


def sign_out(connection: Connection, token: str) -> None:
    """A code for another device goes too, in case it is still on the screen."""
    this_token = tokens.c.digest == token_digest(token)
    if player_id := connection.scalar(select(tokens.c.player_id).where(this_token)):
        revoke_links(connection, player_id, OTHER_DEVICE)
    connection.execute(delete(tokens).where(this_token))
    announce_to_processes(connection)


def sign_out_everywhere(connection: Connection, player_id: PlayerId) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id))
    revoke_links(connection, player_id)
    announce_to_processes(connection)
