"""Heartbeats: they measure downtime, and share who is online between processes, or "nodes"."""

from sqlalchemy import Connection, delete, insert, select, update

from ginrummy.room.runtime.storage import Place
from ginrummy.store.schema import nodes, room

_DEAD_AFTER_MS = 8_000


def beat(connection: Connection, at_ms: int, outage_after_ms: int) -> tuple[int, int]:
    """Returns the room's total downtime, and its count of announcements."""
    state = connection.execute(select(room)).one()
    silence_ms = max(0, at_ms - (state.alive_at or at_ms))
    downtime_ms = state.downtime_ms + (silence_ms if silence_ms > outage_after_ms else 0)
    connection.execute(update(room).values(alive_at=max(at_ms, state.alive_at or 0), downtime_ms=downtime_ms))
    return downtime_ms, state.revocations


def publish_presence(
    connection: Connection, node_id: str, at_ms: int, present: frozenset[Place], changed: bool
) -> None:
    connection.execute(delete(nodes).where(nodes.c.seen_at < at_ms - _DEAD_AFTER_MS))
    if (
        changed
        or not connection.execute(update(nodes).where(nodes.c.id == node_id).values(seen_at=at_ms)).rowcount
    ):
        connection.execute(delete(nodes).where(nodes.c.id == node_id))
        connection.execute(
            insert(nodes), {"id": node_id, "seen_at": at_ms, "changed_at": at_ms, "present": list(present)}
        )


def presence_versions(connection: Connection, own_id: str) -> dict[str, int]:
    """When each other process's presence last changed, so that it is read only then."""
    return {
        row.id: row.changed_at
        for row in connection.execute(select(nodes.c.id, nodes.c.changed_at).where(nodes.c.id != own_id))
    }


def present_elsewhere(connection: Connection, own_id: str) -> frozenset[Place]:
    lists = connection.scalars(select(nodes.c.present).where(nodes.c.id != own_id))
    return frozenset((player_id, table_id) for places in lists for player_id, table_id in places)
