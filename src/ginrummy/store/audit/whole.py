"""What `ginrummy audit` does: check a SQLite file itself for damage, and then the room in it."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from ginrummy.store.audit import Findings, audit
from ginrummy.store.audit.games import DAMAGE
from ginrummy.store.backup.damage import Checksum, require_sound
from ginrummy.store.backup.files import at_latest_schema
from ginrummy.store.db.checksums import has_checksums
from ginrummy.store.db.engines import StoreError, describe, parse_url, sqlite_path
from ginrummy.store.db.read_only import has_been_served, read_only

# None for a room, which has no checksum to check.
Verdict: TypeAlias = Checksum | Literal["fails"] | None


def audit_database(database: str) -> tuple[Findings, Verdict]:
    url = parse_url(database)
    with read_only(database, "read") as source:
        if file := sqlite_path(url):
            return _audit_file(source, file)
        return _audit_room(source, describe(url)), None


def _audit_file(source: Connection, file: Path) -> tuple[Findings, Verdict]:
    is_checked = has_checksums(source)
    without_checksum: Verdict = None if has_been_served(file) else "unchecked"
    try:
        require_sound(source, file)
    except StoreError as damage:
        # Whatever can still be read may show what the damage did.
        found = Findings(0, 0, [])
        with suppress(SQLAlchemyError, *DAMAGE):
            found = _audit_room(source, str(file))
        found.differences.insert(0, damage.message)
        return found, "fails" if is_checked else without_checksum
    return _audit_room(source, str(file)), "matches" if is_checked else without_checksum


def _audit_room(source: Connection, name: str) -> Findings:
    with at_latest_schema(source, name) as room:
        return audit(room)
