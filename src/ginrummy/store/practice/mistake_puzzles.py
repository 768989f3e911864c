"""The mistakes from a player's reviews that are to come back as puzzles."""

import secrets
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, func, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.durations import DAY_MS
from ginrummy.practice.puzzles.mistakes import DAYS_UNTIL_RETURN, worth_retrying
from ginrummy.practice.puzzles.puzzle import Puzzle
from ginrummy.rules.units import Json, Seat
from ginrummy.store.schema import mistake_puzzles, seats

_RETURN_MS = DAYS_UNTIL_RETURN * DAY_MS
_mistakes = mistake_puzzles.c


class Mistake(NamedTuple):
    id: str
    table_id: str
    deal: int
    move: int
    due_at: int | None
    puzzle: Puzzle | None

    def is_due(self, at_ms: int) -> bool:
        return self.due_at is not None and self.due_at <= at_ms


def note_mistakes(connection: Connection, table_id: str, seat: Seat, review: Json, at_ms: int) -> None:
    player_id = connection.scalar(select(seats.c.player_id).filter_by(table_id=table_id, seat=seat))
    game = {"player_id": player_id, "table_id": table_id}
    noted = {
        (deal, move)
        for deal, move in connection.execute(select(_mistakes.deal, _mistakes.move).filter_by(**game))
    }
    for deal, move in set(worth_retrying(review)) - noted:
        row = {"id": secrets.token_hex(8), "deal": deal, "move": move, "due_at": at_ms + _RETURN_MS}
        connection.execute(insert(mistake_puzzles), game | row)


_SELECT = select(*(_mistakes[name] for name in Mistake._fields))


def _mistake(row: Json) -> Mistake:
    return Mistake(**row)._replace(puzzle=msgspec.convert(row["puzzle"], Puzzle | None))


def find_mistake(connection: Connection, player_id: PlayerId, mistake_id: str) -> Mistake | None:
    row = connection.execute(_SELECT.filter_by(player_id=player_id, id=mistake_id)).first()
    return _mistake(row._asdict()) if row else None


def longest_due(connection: Connection, player_id: PlayerId, at_ms: int) -> Mistake | None:
    due = _SELECT.filter_by(player_id=player_id).where(_mistakes.due_at <= at_ms)
    row = connection.execute(due.order_by(_mistakes.due_at, _mistakes.deal, _mistakes.move).limit(1)).first()
    return _mistake(row._asdict()) if row else None


def store_puzzle(connection: Connection, mistake_id: str, puzzle: Puzzle | None) -> None:
    """The first to be stored stands. With None, the mistake is dropped."""
    values = {"puzzle": msgspec.to_builtins(puzzle)} if puzzle else {"due_at": None}
    unsolved = update(mistake_puzzles).where(_mistakes.id == mistake_id, _mistakes.puzzle.is_(None))
    connection.execute(unsolved.values(values))


def record_retry(connection: Connection, mistake_id: str, solved: bool, at_ms: int) -> int | None:
    """Returns when it next comes due. Only the first attempt after it came due counts."""
    due = update(mistake_puzzles).where(_mistakes.id == mistake_id, _mistakes.due_at <= at_ms)
    connection.execute(due.values(due_at=None if solved else at_ms + _RETURN_MS))
    due_at: int | None = connection.scalar(select(_mistakes.due_at).filter_by(id=mistake_id))
    return due_at


def mistake_counts(connection: Connection, player_id: PlayerId | None, at_ms: int) -> Json:
    due, later = (func.count().filter(each) for each in (_mistakes.due_at <= at_ms, _mistakes.due_at > at_ms))
    query = select(due.label("due"), later.label("later")).where(_mistakes.player_id == player_id)
    return connection.execute(query).one()._asdict()


def export_mistakes(connection: Connection, player_id: PlayerId) -> list[Json]:
    place = (_mistakes.table_id, _mistakes.deal, _mistakes.move)
    query = select(_mistakes.id, *place, _mistakes.due_at).filter_by(player_id=player_id)
    return [row._asdict() for row in connection.execute(query.order_by(*place))]
