"""Rated people, best first, read from a stretch of one index; and the bots' accounts, on a board apart."""

from sqlalchemy import Connection, func, select, tuple_

from ginrummy.accounts.player import Player
from ginrummy.rules.units import Json
from ginrummy.store.accounts.players import IS_ACTIVE, IS_BOT_ACCOUNT, PLAYER_COLUMNS, player_from
from ginrummy.store.db.pagination import read_cursor, read_page
from ginrummy.store.schema import players

PAGE_SIZE = 50
MAX_PLACE_COUNTED = 1000

# The place, standing and id of a page's last player.
_CURSOR = r"(\d{1,9})_(-?\d{1,9}(?:\.\d{1,25})?(?:e-\d\d)?)_([\w-]{1,64})"
# A bot is listed before it has a rating, last, so that it can be found and challenged.
_UNRATED = -1_000_000.0
_PLAYERS = select(*PLAYER_COLUMNS, players.c.deviation, players.c.standing, players.c.rated_games)


def leaderboard(connection: Connection, after: str | None = None, *, bots: bool = False) -> Json:
    standing = func.coalesce(players.c.standing, _UNRATED) if bots else players.c.standing
    listed = IS_BOT_ACCOUNT & IS_ACTIVE if bots else players.c.standing.is_not(None) & ~IS_BOT_ACCOUNT
    query = _PLAYERS.add_columns(standing.label("sorted_by")).where(listed)
    places_above = 0
    if after:
        place, last_standing, player_id = read_cursor(after, _CURSOR)
        query = query.where(tuple_(standing, players.c.id) < (float(last_standing), player_id))
        places_above = int(place)
    query = query.order_by(standing.desc(), players.c.id.desc())
    rows, following = read_page(
        connection, query, PAGE_SIZE, lambda last: f"{places_above + PAGE_SIZE}_{last.sorted_by!r}_{last.id}"
    )
    shown = [
        {
            "place": None if row.standing is None else place,
            "id": row.id,
            "name": row.name,
            "emblem": player_from(row).emblem,
            "rated_games": row.rated_games,
            **{
                name: None if row.standing is None else round(getattr(row, name))
                for name in ("rating", "deviation", "standing")
            },
        }
        for place, row in enumerate(rows, places_above + 1)
    ]
    return {"players": shown, "next": following}


def has_bot_accounts(connection: Connection) -> bool:
    return connection.scalar(select(players.c.id).where(IS_BOT_ACCOUNT, IS_ACTIVE).limit(1)) is not None


def place_of(connection: Connection, player: Player, standing: float) -> int | None:
    """On their own board. None below the top thousand, since a place is found by counting everyone above."""
    is_above = tuple_(players.c.standing, players.c.id) > (standing, player.id)
    is_alike = IS_BOT_ACCOUNT if player.bot_account else ~IS_BOT_ACCOUNT
    above = select(players.c.id).where(is_above, is_alike).limit(MAX_PLACE_COUNTED)
    count = connection.scalar(select(func.count()).select_from(above.subquery())) or 0
    return count + 1 if count < MAX_PLACE_COUNTED else None
