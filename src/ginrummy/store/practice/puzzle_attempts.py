"""First attempts at the shipped puzzles, and the ratings that they move."""

from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, select

from ginrummy.accounts.player import PlayerId
from ginrummy.accounts.ratings import Rating
from ginrummy.practice.puzzles.choosing import rate_attempt, starting_rating
from ginrummy.practice.puzzles.puzzle import THEMES, Shipped
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import require_player
from ginrummy.store.schema import puzzle_attempts, puzzle_ratings

_attempts = puzzle_attempts.c


class Attempt(NamedTuple):
    played: str
    solved: bool
    change: int


class Standing(NamedTuple):
    """What choosing a player's next puzzle goes by."""

    rating: float
    tried: set[str]
    puzzle_ratings: dict[str, float]


def _latest(connection: Connection, player_id: PlayerId | None) -> tuple[int, Rating]:
    """How many puzzles the player has tried, and their rating."""
    query = select(_attempts.number, _attempts.rating, _attempts.deviation).filter_by(player_id=player_id)
    row = connection.execute(query.order_by(_attempts.number.desc()).limit(1)).first()
    return (row.number, Rating(row.rating, row.deviation)) if row else (0, Rating())


def rating_of_puzzle(connection: Connection, puzzle: Shipped) -> Rating:
    row = connection.execute(select(puzzle_ratings).filter_by(puzzle_id=puzzle.id)).first()
    return Rating(row.rating, row.deviation) if row else starting_rating(puzzle)


def standing_of(connection: Connection, player_id: PlayerId | None) -> Standing:
    tried = connection.scalars(select(_attempts.puzzle_id).filter_by(player_id=player_id)).all()
    moved = connection.execute(select(puzzle_ratings.c.puzzle_id, puzzle_ratings.c.rating)).all()
    return Standing(_latest(connection, player_id)[1].mean, set(tried), {row[0]: row[1] for row in moved})


def first_attempt(connection: Connection, player_id: PlayerId | None, puzzle_id: str) -> Attempt | None:
    query = select(*(_attempts[name] for name in Attempt._fields))
    row = connection.execute(query.filter_by(player_id=player_id, puzzle_id=puzzle_id)).first()
    return Attempt(*row) if row else None


def record_attempt(
    connection: Connection, player_id: PlayerId, puzzle: Shipped, played: str, solved: bool, at_ms: int
) -> Attempt:
    """Returns the first attempt. Any later one, such as a second press or another tab's, changes nothing."""
    player = require_player(connection, player_id)
    if first := first_attempt(connection, player_id, puzzle.id):
        return first
    count, before = _latest(connection, player_id)
    after, puzzle_after = rate_attempt(before, rating_of_puzzle(connection, puzzle), is_right=solved)
    attempt = Attempt(played, solved, round(after.mean) - round(before.mean))
    row = {"player_id": player_id, "number": count + 1, "at": at_ms, "theme": puzzle.theme}
    connection.execute(insert(puzzle_attempts), row | attempt._asdict() | _rated(puzzle, after))
    # A puzzle's rating says how hard people find it.
    if not player.bot_account:
        connection.execute(delete(puzzle_ratings).filter_by(puzzle_id=puzzle.id))
        connection.execute(insert(puzzle_ratings), _rated(puzzle, puzzle_after))
    return attempt


def _rated(puzzle: Shipped, rating: Rating) -> Json:
    return {"puzzle_id": puzzle.id, "rating": rating.mean, "deviation": rating.deviation}


def puzzle_record_of(connection: Connection, player_id: PlayerId | None) -> Json:
    """The player's rating, and how many puzzles of each theme they have tried and solved."""
    solved = func.sum(case((_attempts.solved, 1), else_=0))
    query = select(_attempts.theme, func.count(), solved).filter_by(player_id=player_id)
    rows = connection.execute(query.group_by(_attempts.theme))
    counts = {theme: {"tried": tried, "solved": right} for theme, tried, right in rows}
    return {
        "rating": round(_latest(connection, player_id)[1].mean),
        "themes": {theme: counts.get(theme, {"tried": 0, "solved": 0}) for theme in THEMES},
    }


def export_attempts(connection: Connection, player_id: PlayerId) -> list[Json]:
    columns = [column for column in _attempts if column.name not in ("player_id", "number")]
    query = select(*columns).filter_by(player_id=player_id).order_by(_attempts.number)
    return [row._asdict() for row in connection.execute(query)]
