"""The room's key, each sign-in's subscription, and the kinds of notice that a player has turned off."""

from collections.abc import Collection

from sqlalchemy import Connection, ScalarSelect, delete, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.notices.subscription import Subscription
from ginrummy.notices.topics import Kind
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import require_player, signed_out, token_digest
from ginrummy.store.schema import players, push_notices, push_subscriptions, room, tokens

MAX_DEVICES = 10


def _id_of(token: str) -> ScalarSelect[str]:
    return select(tokens.c.id).where(tokens.c.digest == token_digest(token)).scalar_subquery()


def push_key_of_room(connection: Connection, new_key: str) -> str:
    """The first process to ask gives the room its key."""
    connection.execute(update(room).where(room.c.push_key.is_(None)).values(push_key=new_key))
    return str(connection.scalar(select(room.c.push_key)))


def subscribe(connection: Connection, token: str, subscription: Subscription, site: str, at_ms: int) -> None:
    """A device has one owner, so it is taken from any other sign-in. Past the limit, the oldest goes."""
    sign_in = connection.execute(select(tokens).where(tokens.c.digest == token_digest(token))).first()
    if sign_in is None:
        raise signed_out()
    columns = push_subscriptions.c
    replaced = (columns.token_id == sign_in.id) | (columns.endpoint == subscription.endpoint)
    connection.execute(delete(push_subscriptions).where(replaced))
    theirs = select(columns.token_id).join(tokens).where(tokens.c.player_id == sign_in.player_id)
    oldest = connection.scalars(theirs.order_by(columns.created_at.desc()).offset(MAX_DEVICES - 1)).all()
    connection.execute(delete(push_subscriptions).where(columns.token_id.in_(oldest)))
    row = {"token_id": sign_in.id, "site": site, "created_at": at_ms, "failures": 0, "retry_at": 0}
    connection.execute(insert(push_subscriptions), row | subscription._asdict())


def unsubscribe(connection: Connection, token: str) -> None:
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.token_id == _id_of(token)))


def endpoint_of(connection: Connection, token: str) -> str | None:
    query = select(push_subscriptions.c.endpoint).where(push_subscriptions.c.token_id == _id_of(token))
    endpoint: str | None = connection.scalar(query)
    return endpoint


def note_closed(connection: Connection, token: str, page: str) -> None:
    """The device no longer shows its notice about the page, so that need not be withdrawn."""
    its = (push_notices.c.token_id == _id_of(token), push_notices.c.page == page)
    connection.execute(delete(push_notices).where(*its, push_notices.c.sent))
    connection.execute(update(push_notices).where(*its).values(showing=False))


def kinds_off(connection: Connection, player_id: PlayerId) -> list[Kind]:
    return connection.scalar(select(players.c.notices_off).where(players.c.id == player_id)) or []


def turn_kinds_off(connection: Connection, player_id: PlayerId, kinds: Collection[Kind]) -> None:
    require_player(connection, player_id)
    off = sorted(set(kinds)) or None
    connection.execute(update(players).where(players.c.id == player_id).values(notices_off=off))


def export_notices(connection: Connection, player_id: PlayerId) -> Json:
    """Without the devices' keys, which are secrets like a password's hash."""
    columns = push_subscriptions.c
    theirs = select(columns.endpoint, columns.created_at).join(tokens).where(tokens.c.player_id == player_id)
    devices = [row._asdict() for row in connection.execute(theirs.order_by(columns.created_at))]
    return {"off": kinds_off(connection, player_id), "devices": devices}
