"""Signing in without the password: by a recovery code, a link that sets a password, or another device."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from ginrummy.accounts.links import MEMBER_CARD, OTHER_DEVICE, PASSWORD_RESET, Purpose
from ginrummy.accounts.names import account_key
from ginrummy.accounts.player import Player, PlayerId
from ginrummy.accounts.recovery_codes import code_digest, new_code
from ginrummy.errors import ForbiddenError, UnknownCallerError
from ginrummy.messages import Message
from ginrummy.store.accounts.links import check_link, make_link, revoke_links, use_link
from ginrummy.store.accounts.players import require_player, signed_out, token_digest
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current, set_password, sign_in
from ginrummy.store.schema import players, recovery_codes, tokens

PASSWORD_LINKS = (MEMBER_CARD, PASSWORD_RESET)


class NewPassword(NamedTuple):
    """What a player is given whenever they set a password."""

    player: Player
    token: str
    recovery_code: str


def has_recovery_code(connection: Connection, player_id: PlayerId) -> bool:
    return connection.scalar(select(recovery_codes.c.digest).filter_by(player_id=player_id)) is not None


def _replace_code(connection: Connection, player_id: PlayerId, at_ms: int) -> str:
    code = new_code()
    connection.execute(delete(recovery_codes).filter_by(player_id=player_id))
    row = {"player_id": player_id, "digest": code_digest(player_id, code), "created_at": at_ms}
    connection.execute(insert(recovery_codes), row)
    return code


def renew_recovery_code(connection: Connection, checked: Credentials, at_ms: int) -> str:
    require_credentials_current(connection, checked)
    return _replace_code(connection, checked.player_id, at_ms)


def with_recovery_code(
    connection: Connection, set_and_sign_in: Callable[[Connection], tuple[Player, str]], at_ms: int
) -> NewPassword:
    """Setting a password ends the old code, so the same transaction makes the next."""
    player, token = set_and_sign_in(connection)
    return NewPassword(player, token, _replace_code(connection, player.id, at_ms))


def _start_afresh(connection: Connection, player_id: PlayerId, password_hash: str, at_ms: int) -> NewPassword:
    set_password(connection, player_id, password_hash)
    player, token = sign_in(connection, Credentials(player_id, password_hash), at_ms)
    return NewPassword(player, token, _replace_code(connection, player_id, at_ms))


def owner_of_code(connection: Connection, name: str, code: str) -> PlayerId:
    """An unknown name and a wrong code get the same refusal."""
    row = connection.execute(
        select(recovery_codes).join(players).where(players.c.name_key == account_key(name))
    ).first()
    if row is None or row.digest != code_digest(row.player_id, code):
        raise UnknownCallerError("wrong-recovery-code", Message("recovery.no-match"))
    return str(row.player_id)


def recover(connection: Connection, name: str, code: str, password_hash: str, at_ms: int) -> NewPassword:
    return _start_afresh(connection, owner_of_code(connection, name, code), password_hash, at_ms)


def owner_of_link(connection: Connection, purposes: tuple[Purpose, ...], secret: str, at_ms: int) -> Player:
    return require_player(connection, str(check_link(connection, purposes, secret, at_ms)))


def set_password_by_link(connection: Connection, secret: str, password_hash: str, at_ms: int) -> NewPassword:
    player_id = str(use_link(connection, PASSWORD_LINKS, secret, at_ms))
    return _start_afresh(connection, player_id, password_hash, at_ms)


def make_device_link(connection: Connection, token: str, at_ms: int) -> str:
    """Only the newest works. An API token gets none, or revoking it would leave its sign-ins behind."""
    row = connection.execute(select(tokens).where(tokens.c.digest == token_digest(token))).first()
    if row is None:
        raise signed_out()
    if row.label is not None:
        raise ForbiddenError("api-token", Message("device.api-token"))
    revoke_links(connection, row.player_id, OTHER_DEVICE)
    return make_link(connection, OTHER_DEVICE, row.player_id, at_ms)


def sign_in_by_link(connection: Connection, secret: str, at_ms: int) -> tuple[Player, str]:
    player_id = use_link(connection, [OTHER_DEVICE], secret, at_ms)
    own = select(players.c.id, players.c.password_hash).where(players.c.id == player_id)
    return sign_in(connection, Credentials(*connection.execute(own).one()), at_ms)
