"""Rating a finished game, in the transaction that ends it."""

from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.accounts.rating_weights import (
    DAY_MS,
    LOOK_BACK_MS,
    GameKind,
    is_newcomer,
    kind_of,
    pair_weight,
    win_weight,
)
from ginrummy.accounts.ratings import Rating, rate
from ginrummy.room.table.state import Table
from ginrummy.store.schema import players, ratings

# A longer run than this is worth nothing anyway.
_MAX_MEETINGS_READ = 50


def rate_game(connection: Connection, table: Table) -> None:
    """Call it once the game is in both players' counts."""
    winner, at_ms = table.game.pad.winner, table.last.at_ms
    rows = [connection.execute(select(players).where(players.c.id == each)).one() for each in table.players]
    outcomes = [0 if winner is None else 1 if winner == seat else -1 for seat in range(len(rows))]
    before = (_rating_in(rows[0]), _rating_in(rows[1]))
    shared_weight = _pair_weight(connection, rows[0].id, rows[1].id, outcomes[0], at_ms)
    for seat, in_full in enumerate(rate(before, winner)):
        own, other = rows[seat], rows[1 - seat]
        newcomer = is_newcomer(other.rated_games - 1, at_ms - (other.registered_at or at_ms))
        kind, weight = kind_of(table.game, against_newcomer=newcomer), shared_weight
        if seat == winner:
            weight *= win_weight(kind, _recent_outcomes(connection, own.id, kind, at_ms))
        rating = before[seat].towards(in_full, weight)
        values = {"rating": rating.mean, "deviation": rating.deviation}
        game = {"opponent_id": other.id, "outcome": outcomes[seat], "kind": kind, "weight": weight}
        connection.execute(
            insert(ratings), {"player_id": own.id, "table_id": table.id, "at": at_ms, **game, **values}
        )
        # A deleted or banned player stays off the leaderboard.
        standing = None if own.deleted_at or own.banned_at else rating.standing
        connection.execute(update(players).where(players.c.id == own.id).values(**values, standing=standing))


def _rating_in(row: Row[*tuple[Any, ...]]) -> Rating:
    return Rating(row.rating, row.deviation) if row.deviation else Rating()


def _pair_weight(
    connection: Connection, player_id: PlayerId, opponent_id: PlayerId, outcome: int, at_ms: int
) -> float:
    query = select(ratings.c.at, ratings.c.outcome).filter_by(player_id=player_id, opponent_id=opponent_id)
    newest = query.where(ratings.c.at > at_ms - LOOK_BACK_MS).order_by(ratings.c.at.desc())
    meetings = connection.execute(newest.limit(_MAX_MEETINGS_READ)).all()
    today = sum(each.at > at_ms - DAY_MS for each in meetings)
    return pair_weight(today, outcome, [each.outcome for each in meetings])


def _recent_outcomes(
    connection: Connection, player_id: PlayerId, kind: GameKind, at_ms: int
) -> dict[int, int]:
    """How many games of this kind the player has lately won, tied and lost."""
    query = select(ratings.c.outcome, func.count()).filter_by(player_id=player_id, kind=kind)
    rows = connection.execute(query.where(ratings.c.at > at_ms - LOOK_BACK_MS).group_by(ratings.c.outcome))
    return dict(rows.tuples().all())
