"""Rated players, best first. Each query reads a bounded stretch of one index."""

from sqlalchemy import Connection, func, select, tuple_

from ginrummy.accounts.player import PlayerId
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import PLAYER_COLUMNS, player_from
from ginrummy.store.db.pagination import read_cursor
from ginrummy.store.schema import players

PAGE_SIZE = 50
MAX_PLACE_COUNTED = 1000

# The place, standing and id of a page's last player.
_CURSOR = r"(\d{1,9})_(-?\d{1,9}(?:\.\d{1,25})?(?:e-\d\d)?)_([\w-]{1,64})"
_rank = tuple_(players.c.standing, players.c.id)
_RANKED = (
    select(*PLAYER_COLUMNS, players.c.deviation, players.c.standing, players.c.rated_games)
    .where(players.c.standing.is_not(None))
    .order_by(players.c.standing.desc(), players.c.id.desc())
    .limit(PAGE_SIZE + 1)
)


def leaderboard(connection: Connection, after: str | None = None) -> Json:
    query, places_above = _RANKED, 0
    if after:
        place, standing, player_id = read_cursor(after, _CURSOR)
        query, places_above = query.where(_rank < (float(standing), player_id)), int(place)
    rows = connection.execute(query).all()
    shown = [
        {
            "place": place,
            "id": row.id,
            "name": row.name,
            "emblem": player_from(row).emblem,
            "rated_games": row.rated_games,
            **{name: round(getattr(row, name)) for name in ("rating", "deviation", "standing")},
        }
        for place, row in enumerate(rows[:PAGE_SIZE], places_above + 1)
    ]
    last = rows[PAGE_SIZE - 1] if rows[PAGE_SIZE:] else None
    return {"players": shown, "next": last and f"{places_above + PAGE_SIZE}_{last.standing!r}_{last.id}"}


def place_of(connection: Connection, player_id: PlayerId, standing: float) -> int | None:
    """None below the top thousand, since a place is found by counting everyone above it."""
    above = select(players.c.id).where(_rank > (standing, player_id)).limit(MAX_PLACE_COUNTED)
    count = connection.scalar(select(func.count()).select_from(above.subquery())) or 0
    return count + 1 if count < MAX_PLACE_COUNTED else None
