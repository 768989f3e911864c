"""Checking a SQLite file, whether a backup or a room, before its contents are trusted."""

from pathlib import Path
from typing import Literal, TypeAlias

from sqlalchemy import Connection

from ginrummy.messages import Message
from ginrummy.store.db.checksums import UNREADABLE, has_checksums, require_unchanged
from ginrummy.store.db.engines import StoreError
from ginrummy.store.db.opening import first_line

Checksum: TypeAlias = Literal["matches", "unchecked"]

# These are faults of the reader's access, and say nothing about the file.
_NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_READONLY")


def require_sound(source: Connection, file: Path) -> Checksum:
    """`source` reads `file`. Raises a `StoreError` that names any damage."""
    try:
        if is_checked := has_checksums(source):
            require_unchanged(source, str(file))
        verdict = source.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
        page_bytes = source.exec_driver_sql("PRAGMA page_size").scalar_one()
    except UNREADABLE as error:
        if getattr(getattr(error, "orig", None), "sqlite_errorname", "").startswith(_NOT_DAMAGE):
            raise
        raise bad_backup(
            Message("operator.backup.damaged", file=str(file), cause=first_line(error))
        ) from None
    # The integrity check can miss this, since SQLite reads the missing end of a page as zeros.
    if file.stat().st_size % page_bytes:
        raise bad_backup(Message("operator.backup.cut-short", file=str(file)))
    if verdict != "ok":
        raise bad_backup(Message("operator.backup.fails-check", file=str(file)))
    return "matches" if is_checked else "unchecked"


def bad_backup(message: Message) -> StoreError:
    return StoreError("bad-backup", message)
