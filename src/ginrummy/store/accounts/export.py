"""Everything that the room holds about one player, except the hashes of their password, tokens and codes."""

from collections.abc import Sequence

from sqlalchemy import Connection, or_, select

from ginrummy.accounts.player import PlayerId
from ginrummy.money.ledger import player_account
from ginrummy.room.table.record import table_record
from ginrummy.room.table.state import Table
from ginrummy.rules.units import Json, Seat
from ginrummy.store.accounts.api_tokens import api_tokens_of
from ginrummy.store.accounts.blocks import blocked_by
from ginrummy.store.accounts.friends import challengers_of, friends_of
from ginrummy.store.accounts.players import require_player
from ginrummy.store.accounts.presets import presets_of
from ginrummy.store.club.personal_data import export_club_data
from ginrummy.store.money.ledger import balance_of
from ginrummy.store.notices.subscriptions import export_notices
from ginrummy.store.practice.daily_results import export_results
from ginrummy.store.practice.mistake_puzzles import export_mistakes
from ginrummy.store.practice.puzzle_attempts import export_attempts
from ginrummy.store.schema import (
    chat,
    former_names,
    imported_members,
    ledger,
    players,
    ratings,
    reviews,
    seats,
    tables,
    tokens,
)
from ginrummy.store.schema.people import COUNTS
from ginrummy.store.tables.listings import seated_at

_ACCOUNT_COLUMNS = (
    "id",
    "name",
    "created_at",
    "registered_at",
    "bot_since",
    "idle_since",
    "currency",
    "language",
    "last_language",
    "rating",
    "deviation",
    *COUNTS,
)


def export_account(connection: Connection, player_id: PlayerId) -> Json:
    """All but the reviews and the games, which are large and so are exported one at a time."""
    wallet, emblem = player_account(player_id), require_player(connection, player_id).emblem
    account = select(*(players.c[name] for name in _ACCOUNT_COLUMNS)).where(players.c.id == player_id)
    sign_ins = select(tokens.c.created_at).where(tokens.c.player_id == player_id, tokens.c.label.is_(None))
    rated = select(ratings.c.table_id, ratings.c.at, ratings.c.rating, ratings.c.deviation, ratings.c.weight)
    renamed = select(former_names.c.name, former_names.c.until).where(former_names.c.player_id == player_id)
    entries = select(ledger).where(or_(ledger.c.source == wallet, ledger.c.destination == wallet))
    lists = {
        "former_names": renamed.order_by(former_names.c.id),
        "sign_ins": sign_ins.order_by(tokens.c.created_at),
        "ratings": rated.where(ratings.c.player_id == player_id).order_by(ratings.c.at),
        "ledger": entries.order_by(ledger.c.id),
    }
    return {
        "format": 1,
        "account": {
            **connection.execute(account).one()._asdict(),
            "emblem": emblem,
            "challenges_from": challengers_of(connection, player_id),
            "balance": balance_of(connection, wallet),
        },
        "listed_as": connection.scalar(select(imported_members.c.listed_key).filter_by(player_id=player_id)),
        "api_tokens": api_tokens_of(connection, player_id),
        "blocked": blocked_by(connection, player_id),
        "friends": [friend.as_json() for friend in friends_of(connection, player_id)],
        "notices": export_notices(connection, player_id),
        "presets": presets_of(connection, player_id),
        "daily_results": export_results(connection, player_id),
        "puzzle_attempts": export_attempts(connection, player_id),
        "mistake_puzzles": export_mistakes(connection, player_id),
        **export_club_data(connection, player_id),
        **{name: [row._asdict() for row in connection.execute(query)] for name, query in lists.items()},
    }


def reviewed_seats_of(connection: Connection, player_id: PlayerId) -> list[tuple[str, Seat]]:
    """The table and seat of each of the player's reviews, oldest first."""
    theirs = (seats.c.table_id == reviews.c.table_id) & (seats.c.seat == reviews.c.seat)
    query = (
        select(reviews.c.table_id, reviews.c.seat).join(seats, theirs).where(seats.c.player_id == player_id)
    )
    return [(row.table_id, row.seat) for row in connection.execute(query.order_by(reviews.c.requested_at))]


def stored_review(connection: Connection, table_id: str, seat: Seat) -> Json | None:
    review: Json | None = connection.scalar(select(reviews.c.review).filter_by(table_id=table_id, seat=seat))
    return review


def table_ids_of(connection: Connection, player_id: PlayerId) -> Sequence[str]:
    query = select(tables.c.id).join(seats).where(seats.c.player_id == player_id)
    return connection.scalars(query.order_by(tables.c.created_at)).all()


def export_game(connection: Connection, player_id: PlayerId, table: Table, deals: list[Json]) -> Json:
    """With the player's own chat lines only. As in any record, a deal still in play is left out."""
    table_id, seat = table.id, table.seat_of(player_id)
    said = select(chat.c.at, chat.c.text).where(chat.c.table_id == table_id, chat.c.seat == seat)
    return {
        "id": table_id,
        "seat": seat,
        "status": table.status,
        "chat": [row._asdict() for row in connection.execute(said.order_by(chat.c.id))],
        "record": table_record(table, seated_at(connection, [table_id])[table_id], deals),
    }
