"""The checksums in a backup: a SHA-256 of each table's rows, and one of the schema.

They cover contents and not bytes, so damage to unused space does not cost anyone their only backup.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from ginrummy.errors import quote
from ginrummy.messages import Message
from ginrummy.store.db.engines import StoreError

_TABLE = "backup_checksums"
_SCHEMA = "sqlite_master"
# "GinB", in the file's header. With two marks, damage to one cannot make a backup pass for one of 0.1.0.
_APPLICATION_ID = 0x47696E42
# Text that is not UTF-8, in a row or in SQLite's own complaint, fails in the driver.
UNREADABLE = (DBAPIError, sqlite3.Error, UnicodeDecodeError)


def add_checksums(backup: Connection) -> None:
    digests = [(name, _digest_of(backup, name)) for name in _covered(backup)]
    backup.exec_driver_sql(f"CREATE TABLE {_TABLE} (name TEXT NOT NULL, sha256 TEXT NOT NULL)")
    backup.exec_driver_sql(f"INSERT INTO {_TABLE} VALUES (?, ?)", digests)
    backup.exec_driver_sql(f"PRAGMA application_id = {_APPLICATION_ID}")


def remove_checksums(backup: Connection) -> None:
    backup.exec_driver_sql(f"DROP TABLE {_TABLE}")
    backup.exec_driver_sql("PRAGMA application_id = 0")


def has_checksums(database: Connection) -> bool:
    """Whether it was made with them. A room has none, and nor has a backup made by 0.1.0."""
    if database.dialect.name != "sqlite":
        return False
    is_marked = database.exec_driver_sql("PRAGMA application_id").scalar() == _APPLICATION_ID
    return is_marked or _TABLE in _table_names(database)


def require_unchanged(backup: Connection, name: str) -> None:
    if change := _first_change(backup):
        raise StoreError("bad-backup", Message("operator.backup.changed", file=name, change=change))


def _first_change(backup: Connection) -> Message | None:
    try:
        stored: dict[str, str] = dict(backup.exec_driver_sql(f"SELECT name, sha256 FROM {_TABLE}").all())
    except UNREADABLE:
        return Message("operator.damage.checksums")
    for name in _covered(backup):
        if name not in stored:
            return Message("operator.damage.checksums")
        try:
            is_same = _digest_of(backup, name) == stored[name]
        except UNREADABLE:
            is_same = False
        if not is_same and name == _SCHEMA:
            return Message("operator.damage.schema")
        if not is_same:
            return Message("operator.damage.table", table=quote(name))
    return None


def _table_names(backup: Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name"
    return list(backup.exec_driver_sql(query).scalars())


def _covered(backup: Connection) -> list[str]:
    """The schema comes first, since it says which tables there should be."""
    return [_SCHEMA, *(name for name in _table_names(backup) if name != _TABLE)]


def _digest_of(backup: Connection, table: str) -> str:
    if table == _SCHEMA:
        query = f"""SELECT type, name, tbl_name, sql FROM sqlite_master
                    WHERE name != '{_TABLE}' AND name NOT GLOB 'sqlite_*' ORDER BY type, name"""
    else:
        keys = backup.exec_driver_sql(
            "SELECT cid + 1 FROM pragma_table_info(?) WHERE pk ORDER BY pk", (table,)
        )
        order = ", ".join(map(str, keys.scalars())) or "rowid"
        query = f'SELECT * FROM "{table}" ORDER BY {order}'
    with backup.exec_driver_sql(query) as rows:
        return _digest(rows)


def _digest(rows: Iterable[Iterable[Any]]) -> str:
    """Each row as a JSON list in ASCII. This is a stored format, so it must never change."""
    digest = hashlib.sha256()
    encode = json.JSONEncoder(default=lambda blob: [blob.hex()]).encode
    for row in rows:
        digest.update(encode(tuple(row)).encode())
    return digest.hexdigest()
