"""Players whose recent wins look arranged, for the organiser to judge. It reads summaries, and no log."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Row, select

from ginrummy.accounts.player import PlayerId
from ginrummy.accounts.ratings import Rating
from ginrummy.durations import DAY_MS
from ginrummy.room.table.setup import Setup
from ginrummy.rules.units import Json, Pence
from ginrummy.store.accounts.players import players_by_id
from ginrummy.store.schema import players, ratings, seats, tables

MAX_PLAYERS_LISTED = 100
# Honest players lose too. A run of wins is one-sided at this many for each loss.
_WINS_PER_LOSS = 9
_ROWS_AT_ONCE = 1000


@dataclass
class _Record:
    """One player's results against people."""

    wins: Counter[PlayerId] = field(default_factory=Counter)
    losses: Counter[PlayerId] = field(default_factory=Counter)
    instant_wins: int = 0
    new_opponents: set[PlayerId] = field(default_factory=set)
    money: Pence = 0

    def patterns(self, min_wins: int) -> list[str]:
        found = {
            "instant": self.instant_wins >= min_wins,
            "new-opponents": len(self.new_opponents) >= min_wins
            and self.wins.total() >= _WINS_PER_LOSS * self.losses.total(),
            "same-opponent": any(
                wins >= max(min_wins, _WINS_PER_LOSS * self.losses[each]) for each, wins in self.wins.items()
            ),
        }
        return [name for name, holds in found.items() if holds]


def suspicious_wins(connection: Connection, since_ms: int, min_wins: int) -> list[Json]:
    """From the games between people that were opened since then. Whoever gained most money comes first."""
    records: dict[PlayerId, _Record] = defaultdict(_Record)
    for game in _games(connection, since_ms):
        _count(game, records)
    suspects = [each for each, record in records.items() if record.patterns(min_wins)]
    suspects.sort(key=lambda each: (-records[each].money, -records[each].wins.total(), each))
    return [
        _described(connection, each, records[each], since_ms, min_wins)
        for each in suspects[:MAX_PLAYERS_LISTED]
    ]


def _games(connection: Connection, since_ms: int) -> Iterator[Row[*tuple[Any, ...]]]:
    query = select(*(tables.c[name] for name in ("setup", "result", "ending", "deals", "finished_at")))
    for number in range(2):
        seat, player = seats.alias(), players.alias()
        query = (
            query.join(seat, (seat.c.table_id == tables.c.id) & (seat.c.seat == number))
            # A bot has no row, so this leaves out its games.
            .join(player, player.c.id == seat.c.player_id)
            .add_columns(player.c.id.label(f"id{number}"), player.c.created_at.label(f"joined{number}"))
        )
    # Naming both values of `listed` lets the index find the recent tables.
    recent = (
        tables.c.status == "finished",
        tables.c.listed.in_((False, True)),
        tables.c.created_at >= since_ms,
    )
    yield from connection.execute(
        query.where(*recent, tables.c.deals > 0).execution_options(yield_per=_ROWS_AT_ONCE)
    )


def _count(game: Row[*tuple[Any, ...]], records: dict[PlayerId, _Record]) -> None:
    ids, joined = (game.id0, game.id1), (game.joined0, game.joined1)
    brought = Setup.from_json(game.setup).terms.bring
    for player_id, payout in zip(ids, game.result["payout"], strict=True):
        records[player_id].money += payout - brought
    if (won := game.result["winner"]) is None:
        return
    winner, loser = ids[won], ids[1 - won]
    records[winner].wins[loser] += 1
    records[loser].losses[winner] += 1
    if game.deals == 1 and game.ending and game.ending["reason"] in ("resign", "forfeit"):
        records[winner].instant_wins += 1
    if game.finished_at - joined[1 - won] < DAY_MS:
        records[winner].new_opponents.add(loser)


def _described(
    connection: Connection, player_id: PlayerId, record: _Record, since_ms: int, min_wins: int
) -> Json:
    ((beaten_id, wins),) = record.wins.most_common(1)
    named = players_by_id(connection, [player_id, beaten_id])
    player = named[player_id]
    earlier = select(ratings.c.rating).where(ratings.c.player_id == player_id, ratings.c.at < since_ms)
    rating_then = connection.scalar(earlier.order_by(ratings.c.at.desc()).limit(1)) or Rating().mean
    return {
        "id": player_id,
        "name": player.name,
        "patterns": record.patterns(min_wins),
        "wins": record.wins.total(),
        "losses": record.losses.total(),
        "instant_wins": record.instant_wins,
        "new_opponents": len(record.new_opponents),
        "net_pence": record.money,
        "rating_change": None if player.rating is None else player.rating - round(rating_then),
        "most_beaten": {
            "id": beaten_id,
            "name": named[beaten_id].name,
            "wins": wins,
            "losses": record.losses[beaten_id],
        },
    }
