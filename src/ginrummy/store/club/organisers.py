"""Appointing and removing organisers, and the link that makes the first."""

from sqlalchemy import Connection, select, update

from ginrummy.accounts.links import FIRST_ORGANISER
from ginrummy.accounts.player import Player, PlayerId, name_label
from ginrummy.errors import ConflictError, IllegalError, quote
from ginrummy.messages import Message
from ginrummy.store.accounts.links import make_link, revoke_links, use_link
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current
from ginrummy.store.club.log import log_act
from ginrummy.store.club.members import load_member
from ginrummy.store.schema import players


def organiser_ids(connection: Connection) -> set[PlayerId]:
    return set(connection.scalars(select(players.c.id).where(players.c.organiser_since.is_not(None))))


def first_organiser_secret(connection: Connection, at_ms: int) -> str | None:
    """A new link's secret, or None if the room has an organiser."""
    return None if organiser_ids(connection) else make_link(connection, FIRST_ORGANISER, None, at_ms)


def become_first_organiser(connection: Connection, player_id: PlayerId, secret: str, at_ms: int) -> None:
    use_link(connection, [FIRST_ORGANISER], secret, at_ms)
    if _give_role(connection, player_id, at_ms):
        log_act(connection, player_id, "organiser.first", at_ms)


def appoint(connection: Connection, actor_id: PlayerId | None, player_id: PlayerId, at_ms: int) -> None:
    if _give_role(connection, player_id, at_ms):
        log_act(connection, actor_id, "organiser.appointed", at_ms, player_id)


def _give_role(connection: Connection, player_id: PlayerId, at_ms: int) -> bool:
    """Returns whether they lacked it."""
    member = load_member(connection, player_id)
    name = quote(name_label(member["name"]))
    if member["guest"]:
        raise IllegalError("guest", Message("organiser.refused.guest", name=name))
    if member["bot_account"]:
        raise ConflictError("bot-account", Message("organiser.refused.bot", name=name))
    if member["ban"]:
        raise ConflictError("player-banned", Message("organiser.refused.banned", name=name))
    if not member["has_password"]:
        raise ConflictError("no-password", Message("organiser.refused.no-password", name=name))
    if member["organiser"]:
        return False
    connection.execute(update(players).where(players.c.id == player_id).values(organiser_since=at_ms))
    revoke_links(connection, None, FIRST_ORGANISER)
    # Whoever made a link to this account's password could otherwise act under an organiser's name.
    revoke_links(connection, player_id)
    return True


def set_role(
    connection: Connection, actor: Credentials, player_id: PlayerId, organiser: bool, at_ms: int
) -> None:
    """An organiser appoints or removes one, who may be themselves."""
    require_credentials_current(connection, actor)
    if organiser:
        appoint(connection, actor.player_id, player_id, at_ms)
    elif load_member(connection, player_id)["organiser"]:
        if organiser_ids(connection) == {player_id}:
            raise _last_organiser()
        # Logged first, while one who steps down still has the role.
        log_act(connection, actor.player_id, "organiser.removed", at_ms, player_id)
        connection.execute(update(players).where(players.c.id == player_id).values(organiser_since=None))


def require_free_to_leave(connection: Connection, player: Player) -> None:
    """The last organiser may delete their account only if that leaves no member without one."""
    if player.organiser and organiser_ids(connection) == {player.id}:
        others = select(players.c.id).where(players.c.name_key.is_not(None), players.c.id != player.id)
        if connection.scalar(others.limit(1)):
            raise _last_organiser()


def _last_organiser() -> ConflictError:
    return ConflictError("last-organiser", Message("organiser.refused.last"))
