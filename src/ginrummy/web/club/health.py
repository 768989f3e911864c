"""The room's health, as sentences that say what is wrong and what to do."""

import shutil
from collections.abc import Iterator
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from fastapi import Request

from ginrummy.durations import DAY_MS
from ginrummy.messages import Message
from ginrummy.store.club.overview import Counts, health_counts
from ginrummy.store.db.engines import sqlite_path
from ginrummy.web.addresses import is_this_machine, room_address
from ginrummy.web.services import Services, services_of

_BACKUP_OLD_AFTER_DAYS = 14
_NEARLY_FULL = 0.9
_MEGABYTE = 1_000_000
_MIN_FREE_BYTES = 500 * _MEGABYTE


class Check(NamedTuple):
    name: str
    ok: bool
    message: Message


async def check_health(request: Request) -> list[Check]:
    """Those that need attention come first. It raises if moves cannot be stored."""
    services = services_of(request)
    await services.room.sweeper.require_heartbeat()
    counts = await services.database.read(health_counts, services.room.clock.clock_ms())
    checks = [
        *_storage(services),
        *_load(services, counts),
        _backup(counts.last_backup_ms, services.now_ms()),
        _organisers(counts.organisers),
        _address(room_address(request)),
    ]
    return sorted(checks, key=lambda check: check.ok)


def _storage(services: Services) -> Iterator[Check]:
    yield Check("database", True, Message("health.saving"))
    if services.database.listener.is_down:
        yield Check("listener", False, Message("health.listener-down"))
    if path := sqlite_path(services.database.engine.url):
        free = shutil.disk_usage(path.parent).free
        # A backup is first made on this machine, and is about as large as the room.
        ok = free >= max(_MIN_FREE_BYTES, 2 * path.stat().st_size)
        yield Check(
            "disk", ok, Message(f"health.disk.{'ample' if ok else 'low'}", megabytes=free // _MEGABYTE)
        )


def _load(services: Services, counts: Counts) -> Iterator[Check]:
    settings, tables = services.settings, counts.unfinished_tables
    yield Check("online", True, Message("health.online", count=len(services.room.presence.online())))
    if tables >= _NEARLY_FULL * settings.max_tables:
        yield Check("tables", False, Message("health.tables-full", open=tables, limit=settings.max_tables))
    else:
        yield Check("tables", True, Message("health.tables", count=tables))
    if len(services.sockets.open) >= _NEARLY_FULL * settings.max_sockets:
        yield Check("sockets", False, Message("health.sockets-full"))
    if counts.overdue_tables:
        yield Check("overdue", False, Message("health.overdue", count=counts.overdue_tables))


def _backup(last_ms: int | None, now_ms: int) -> Check:
    if last_ms is None:
        return Check("backup", False, Message("health.backup.never"))
    days = (now_ms - last_ms) // DAY_MS
    age = "old" if days >= _BACKUP_OLD_AFTER_DAYS else "recent" if days > 0 else "today"
    return Check("backup", age != "old", Message(f"health.backup.{age}", count=days))


def _organisers(count: int) -> Check:
    return Check("organisers", count > 1, Message("health.organisers", count=count))


def _address(url: str) -> Check:
    if is_this_machine(url):
        return Check("address", False, Message("health.address.this-machine"))
    if url.startswith("https:"):
        return Check("address", True, Message("health.address.private"))
    if _is_local(urlsplit(url).hostname or ""):
        return Check("address", True, Message("health.address.local"))
    return Check("address", False, Message("health.address.plain"))


def _is_local(host: str) -> bool:
    try:
        return ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith(".local")
