"""Deleting an account. The id stays, nameless, so that the ledger and each opponent's games stay whole."""

from sqlalchemy import Connection, delete, or_, select, tuple_, update

from ginrummy.accounts.player import DELETED_NAME, PlayerId
from ginrummy.money.ledger import HOUSE, Transfer, player_account
from ginrummy.store.accounts.sign_ins import sign_out_everywhere
from ginrummy.store.coach.reviews import delete_reviews_of
from ginrummy.store.money.ledger import balance_of, post
from ginrummy.store.schema import blocks, chat, players, ratings, seats
from ginrummy.store.tables.listings import unfinished_tables_of

_ERASED = ("name_key", "name_look", "password_hash", "currency", "rating", "deviation", "standing")


def erase_player(connection: Connection, player_id: PlayerId, at_ms: int) -> bool:
    """Returns False and does nothing if the player has an unfinished table, which could still pay them."""
    if unfinished_tables_of(connection, [player_id]):
        return False
    wallet = player_account(player_id)
    if balance := balance_of(connection, wallet):
        post(connection, [Transfer(wallet, HOUSE, balance, "closing")], at_ms)
    their_seats = select(seats.c.table_id, seats.c.seat).where(seats.c.player_id == player_id)
    connection.execute(delete(chat).where(tuple_(chat.c.table_id, chat.c.seat).in_(their_seats)))
    connection.execute(
        delete(blocks).where(or_(blocks.c.player_id == player_id, blocks.c.blocked_id == player_id))
    )
    connection.execute(delete(ratings).where(ratings.c.player_id == player_id))
    delete_reviews_of(connection, player_id)
    nameless = {"name": DELETED_NAME, "deleted_at": at_ms, **dict.fromkeys(_ERASED)}
    connection.execute(update(players).where(players.c.id == player_id).values(nameless))
    sign_out_everywhere(connection, player_id)
    return True
