"""A player's public profile, and how they stand with its reader. Its counts are stored as games finish."""

from sqlalchemy import Connection, select

from ginrummy.accounts.player import PlayerId, is_person_id
from ginrummy.rules.units import Json
from ginrummy.store.accounts.friends import has_blocked, is_friend
from ginrummy.store.accounts.leaderboard import place_of
from ginrummy.store.accounts.players import IS_ACTIVE, player_from, player_not_found
from ginrummy.store.schema import players, ratings
from ginrummy.store.schema.people import COUNTS
from ginrummy.store.tables.history import public_games_of
from ginrummy.store.tables.opponents import record_against

RATINGS_CHARTED = 200

_RATE_OUT_OF = {"wins": "games", "gins": "deals", "knocks": "deals", "undercuts": "deals"}


def profile_of(connection: Connection, player_id: PlayerId, viewer_id: PlayerId | None = None) -> Json:
    shown = select(players).where(IS_ACTIVE)
    row = is_person_id(player_id) and connection.execute(shown.where(players.c.id == player_id)).first()
    if not row:
        raise player_not_found(player_id)
    counts = {name: getattr(row, name) for name in COUNTS}
    newest = select(ratings).where(ratings.c.player_id == player_id).order_by(ratings.c.at.desc())
    return {
        **player_from(row).as_json(),
        "created_at": row.created_at,
        "deviation": row.deviation and round(row.deviation),
        "place": None if row.standing is None else place_of(connection, player_from(row), row.standing),
        "counts": counts,
        "rates": {
            name: counts[name] / counts[whole] if counts[whole] else None
            for name, whole in _RATE_OUT_OF.items()
        },
        "ratings": [
            {"at": each.at, "rating": round(each.rating), "deviation": round(each.deviation)}
            for each in reversed(connection.execute(newest.limit(RATINGS_CHARTED)).all())
        ],
        "games": public_games_of(connection, player_id),
        "you": _between(connection, viewer_id, player_id) if viewer_id and viewer_id != player_id else None,
    }


def _between(connection: Connection, viewer_id: PlayerId, player_id: PlayerId) -> Json:
    """From the viewer's side only, so nothing here tells of the other's lists."""
    return {
        **record_against(connection, viewer_id, player_id),
        "friend": is_friend(connection, viewer_id, player_id),
        "blocked": has_blocked(connection, viewer_id, player_id),
    }
