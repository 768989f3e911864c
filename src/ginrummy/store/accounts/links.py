"""Making one-time links, and using each up exactly once."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, and_, delete, insert, select

from ginrummy.accounts.links import Purpose, new_secret, secret_digest
from ginrummy.accounts.player import PlayerId
from ginrummy.errors import NotFoundError
from ginrummy.messages import Message
from ginrummy.store.schema import links

# Of one purpose, for one player. A further link ends the oldest.
MAX_LINKS = 20


def make_link(connection: Connection, purpose: Purpose, player_id: PlayerId | None, at_ms: int) -> str:
    """Returns the secret, which is not kept. Earlier links still work."""
    connection.execute(delete(links).where(links.c.expires_at <= at_ms))
    earlier = select(links.c.digest).filter_by(purpose=purpose.name, player_id=player_id)
    oldest = earlier.order_by(links.c.created_at.desc()).offset(MAX_LINKS - 1)
    connection.execute(delete(links).where(links.c.digest.in_(oldest)))
    secret = new_secret()
    row = {"digest": secret_digest(secret), "purpose": purpose.name, "player_id": player_id}
    connection.execute(insert(links), {**row, "created_at": at_ms, "expires_at": at_ms + purpose.lifetime_ms})
    return secret


def _is_live(purposes: Collection[Purpose], secret: str, at_ms: int) -> ColumnElement[bool]:
    return and_(
        links.c.digest == secret_digest(secret),
        links.c.purpose.in_([purpose.name for purpose in purposes]),
        links.c.expires_at > at_ms,
    )


def _dead_link() -> NotFoundError:
    return NotFoundError("dead-link", Message("link.dead"))


def check_link(
    connection: Connection, purposes: Collection[Purpose], secret: str, at_ms: int
) -> PlayerId | None:
    """Whose link it is, without using it up."""
    row = connection.execute(select(links.c.player_id).where(_is_live(purposes, secret, at_ms))).first()
    if row is None:
        raise _dead_link()
    player_id: PlayerId | None = row.player_id
    return player_id


def use_link(
    connection: Connection, purposes: Collection[Purpose], secret: str, at_ms: int
) -> PlayerId | None:
    """Call it in the transaction that does what the link allows. Of two at once, only one deletes the row."""
    player_id = check_link(connection, purposes, secret, at_ms)
    if not connection.execute(delete(links).where(_is_live(purposes, secret, at_ms))).rowcount:
        raise _dead_link()
    return player_id


def revoke_links(connection: Connection, player_id: PlayerId | None, purpose: Purpose | None = None) -> None:
    """End the player's links, or those made for nobody in particular. With a purpose, only those."""
    query = delete(links).filter_by(player_id=player_id)
    connection.execute(query.filter_by(purpose=purpose.name) if purpose else query)
