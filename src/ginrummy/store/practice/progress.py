"""A player's progress. It draws on private games and reviews, so it is shown to nobody else."""

from collections import defaultdict

from sqlalchemy import Connection, Subquery, select

from ginrummy.accounts.player import BOT_PREFIX, PlayerId
from ginrummy.practice.bot_record import Outcome, bot_record
from ginrummy.rules.units import Json
from ginrummy.store.schema import reviews, seats, tables
from ginrummy.store.tables.opponents import WAS_PLAYED, WINNER

MAX_GAMES_READ = 1000
MAX_REVIEWS_CHARTED = 50


def progress_of(connection: Connection, player_id: PlayerId) -> Json:
    newest = (
        select(seats.c.table_id, seats.c.seat, seats.c.finished_at)
        .where(seats.c.player_id == player_id, seats.c.finished_at.is_not(None))
        .order_by(seats.c.finished_at.desc(), seats.c.table_id.desc())
    )
    games = newest.limit(MAX_GAMES_READ).subquery()
    return {
        **bot_record(_outcomes_by_bot(connection, games)),
        "accuracy": _accuracies(connection, games),
        "complete": connection.execute(newest.offset(MAX_GAMES_READ).limit(1)).first() is None,
    }


def _outcomes_by_bot(connection: Connection, games: Subquery) -> dict[str, list[Outcome]]:
    facing = (seats.c.table_id == games.c.table_id) & (seats.c.seat == 1 - games.c.seat)
    query = (
        select(seats.c.player_id, games.c.seat, WINNER)
        .select_from(games.join(seats, facing).join(tables, tables.c.id == games.c.table_id))
        # The daily deals are the only games against a bot that have an origin.
        .where(seats.c.player_id.startswith(BOT_PREFIX), WAS_PLAYED, tables.c.origin.is_(None))
        .order_by(games.c.finished_at, games.c.table_id)
    )
    outcomes: dict[str, list[Outcome]] = defaultdict(list)
    for bot_id, seat, winner in connection.execute(query):
        outcome: Outcome = "tie" if winner is None else "win" if winner == seat else "loss"
        outcomes[bot_id.removeprefix(BOT_PREFIX)].append(outcome)
    return outcomes


def _accuracies(connection: Connection, games: Subquery) -> list[Json]:
    """In the order that the games were played, however long after that they were reviewed."""
    query = (
        select(games.c.table_id, games.c.finished_at, reviews.c.accuracy)
        .join_from(
            games, reviews, (reviews.c.table_id == games.c.table_id) & (reviews.c.seat == games.c.seat)
        )
        .where(reviews.c.accuracy.is_not(None))
        .order_by(games.c.finished_at.desc(), games.c.table_id.desc())
        .limit(MAX_REVIEWS_CHARTED)
    )
    rows = reversed(connection.execute(query).all())
    return [{"table": row.table_id, "at": row.finished_at, "accuracy": row.accuracy} for row in rows]
