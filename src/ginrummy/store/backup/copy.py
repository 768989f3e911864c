"""Copying a whole room, row for row, between databases of either kind and at any version of the schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

from sqlalchemy import JSON, Connection, MetaData, Table, event, func, insert, select, text
from sqlalchemy.engine.interfaces import ReflectedColumn
from sqlalchemy.exc import StatementError

from ginrummy.messages import Message
from ginrummy.store.db.engines import StoreError
from ginrummy.store.db.outages import OUTAGES
from ginrummy.store.db.revisions import revision_of, upgrade
from ginrummy.store.schema.base import Document

_ROWS_AT_ONCE = 2000
_TRIGGER_FUNCTIONS = text(
    "SELECT tgfoid::regproc::text FROM pg_trigger WHERE NOT tgisinternal AND tgrelid = to_regclass(:table)"
)


class DamagedRowsError(StoreError):
    @classmethod
    def within(cls, table: Table) -> Self:
        return cls("damaged", Message("operator.backup.damaged-row", table=table.name))


def copy_room(source: Connection, target: Connection, revision: str) -> dict[str, int]:
    """`source` is a snapshot at `revision`, and `target` a transaction. Returns each table's row count.

    An empty room in `target` is replaced, and ends at its own version of the schema if that is the newer.
    """
    replaced = revision_of(target, "")
    if replaced:
        _drop_room(target)
    upgrade(target, revision)
    tables = _tables_of(target)
    with _without_triggers(target, tables):
        # A migration may have put in rows of its own.
        for table in reversed(tables):
            target.execute(table.delete())
        counts = {table.name: _copy_rows(source, target, table) for table in tables}
    if target.dialect.name == "postgresql":
        for table in tables:
            _reset_sequence(target, table)
    if replaced and replaced > revision:
        upgrade(target, replaced)
    return counts


def _drop_room(target: Connection) -> None:
    tables = _tables_of(target)
    if target.dialect.name == "postgresql":
        # Dropping a table leaves its triggers' functions behind.
        for table in tables:
            for function in target.scalars(_TRIGGER_FUNCTIONS, {"table": table.name}).all():
                target.exec_driver_sql(f"DROP FUNCTION IF EXISTS {function} CASCADE")
    for table in reversed(tables):
        table.drop(target)
    target.exec_driver_sql("DROP TABLE alembic_version")


def _tables_of(target: Connection) -> list[Table]:
    """The tables that the migrations have made, parents first."""
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def keep_nulls(_inspector: object, _table: Table, column: ReflectedColumn) -> None:
        if isinstance(column["type"], JSON):
            column["type"] = Document

    found.reflect(target)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def _copy_rows(source: Connection, target: Connection, table: Table) -> int:
    copied = 0
    for rows in _batches(source, table):
        try:
            target.execute(insert(table), rows)
        except OUTAGES:
            raise
        except StatementError:
            raise DamagedRowsError.within(table) from None
        copied += len(rows)
    return copied


def _batches(source: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    query = select(table).order_by(*table.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
    try:
        with source.execute(query) as result:
            for rows in result.mappings().partitions():
                yield [dict(row) for row in rows]
    except (StatementError, ValueError, TypeError) as error:
        if getattr(error, "connection_invalidated", False):
            raise
        raise DamagedRowsError.within(table) from None


@contextmanager
def _without_triggers(target: Connection, tables: list[Table]) -> Iterator[None]:
    """Balances are copied as they stand, so the triggers that post to them must not run again."""
    if target.dialect.name == "sqlite":
        triggers = target.exec_driver_sql("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'").all()
        switches = [(f'DROP TRIGGER "{name}"', definition) for name, definition in triggers]
    else:
        alter = [f'ALTER TABLE "{table.name}"' for table in tables]
        switches = [(f"{each} DISABLE TRIGGER USER", f"{each} ENABLE TRIGGER USER") for each in alter]
    for off, _ in switches:
        target.exec_driver_sql(off)
    yield
    for _, on in switches:
        target.exec_driver_sql(on)


def _reset_sequence(target: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        target.execute(select(func.setval(sequence, func.max(column))))
