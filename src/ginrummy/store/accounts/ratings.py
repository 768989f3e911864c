"""Rating a finished game, in the transaction that ends it."""

from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from ginrummy.accounts.player import PlayerId
from ginrummy.accounts.rating_weights import (
    LOOK_BACK_MS,
    GameKind,
    instant_win_weight,
    is_newcomer,
    kind_of,
    newcomer_weight,
    pair_weight,
)
from ginrummy.accounts.ratings import Rating, rate
from ginrummy.durations import DAY_MS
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
    kinds = [kind_of(table.game, against_newcomer=_is_newcomer(other, at_ms)) for other in reversed(rows)]
    weights = [_pair_weight(connection, rows[0].id, rows[1].id, outcomes[0], at_ms)] * len(rows)
    if winner is not None:
        for_winner, for_loser = _win_weights(
            connection, rows[winner].id, rows[1 - winner].id, kinds[winner], at_ms
        )
        weights[winner] *= for_winner
        weights[1 - winner] *= for_loser
    for seat, in_full in enumerate(rate(before, winner)):
        own, other, kind, weight = rows[seat], rows[1 - seat], kinds[seat], weights[seat]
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


def _is_newcomer(row: Row[*tuple[Any, ...]], at_ms: int) -> bool:
    return is_newcomer(row.rated_games - 1, at_ms - (row.registered_at or at_ms))


def _pair_weight(
    connection: Connection, player_id: PlayerId, opponent_id: PlayerId, outcome: int, at_ms: int
) -> float:
    query = select(ratings.c.at, ratings.c.outcome).filter_by(player_id=player_id, opponent_id=opponent_id)
    newest = query.where(ratings.c.at > at_ms - LOOK_BACK_MS).order_by(ratings.c.at.desc())
    meetings = connection.execute(newest.limit(_MAX_MEETINGS_READ)).all()
    today = sum(each.at > at_ms - DAY_MS for each in meetings)
    return pair_weight(today, outcome, [each.outcome for each in meetings])


def _win_weights(
    connection: Connection, winner_id: PlayerId, loser_id: PlayerId, kind: GameKind, at_ms: int
) -> tuple[float, float]:
    """The winner's and the loser's."""
    total = select(func.sum(ratings.c.outcome)).filter_by(player_id=winner_id, kind=kind)
    recent = total.where(ratings.c.at > at_ms - LOOK_BACK_MS)
    if kind == "instant":
        return instant_win_weight(connection.scalar(recent.where(ratings.c.outcome > 0)) or 0), 1
    if kind == "newcomer":
        weight = newcomer_weight(connection.scalar(recent.where(ratings.c.opponent_id != loser_id)) or 0)
        return weight, weight
    return 1, 1
