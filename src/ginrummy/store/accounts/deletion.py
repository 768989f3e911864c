"""Deleting an account. The id stays, nameless, so that the ledger and each opponent's games stay whole."""

from sqlalchemy import Connection, delete, or_, select, tuple_, update

from ginrummy.accounts.player import DELETED_NAME, PlayerId
from ginrummy.money.ledger import HOUSE, Transfer, player_account
from ginrummy.store.accounts.friends import delete_friendships_of
from ginrummy.store.accounts.players import require_player, signed_out
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current, sign_out_everywhere
from ginrummy.store.club.personal_data import erase_club_data
from ginrummy.store.coach.reviews import delete_reviews_of
from ginrummy.store.money.ledger import balance_of, post
from ginrummy.store.pad.sheets import delete_pads_of
from ginrummy.store.schema import (
    blocks,
    chat,
    daily_results,
    former_names,
    imported_members,
    mistake_puzzles,
    players,
    presets,
    puzzle_attempts,
    ratings,
    recovery_codes,
    seats,
)
from ginrummy.store.tables.closing import close_tables_of

# `bot_since` stays, which keeps a deleted bot out of the seasons.
_ERASED = (
    "name_key",
    "name_look",
    "name_search",
    "challenges_from",
    "notices_off",
    "password_hash",
    "currency",
    "language",
    "last_language",
    "emblem",
    "rating",
    "deviation",
    "standing",
)


def erase_player(
    connection: Connection, player_id: PlayerId, checked: Credentials | None, at_ms: int
) -> None:
    """One transaction, so any other write of theirs comes wholly before it, or finds them gone.

    `checked` is the password that was given. A guest has none.
    """
    player = require_player(connection, player_id)
    if checked:
        require_credentials_current(connection, checked)
    elif not player.guest:
        # They registered meanwhile, which ended the token that asked.
        raise signed_out()
    erase_club_data(connection, player)
    close_tables_of(connection, player_id, at_ms)
    wallet = player_account(player_id)
    if balance := balance_of(connection, wallet):
        post(connection, [Transfer(wallet, HOUSE, balance, "closing")], at_ms)
    their_seats = select(seats.c.table_id, seats.c.seat).where(seats.c.player_id == player_id)
    connection.execute(delete(chat).where(tuple_(chat.c.table_id, chat.c.seat).in_(their_seats)))
    connection.execute(
        delete(blocks).where(or_(blocks.c.player_id == player_id, blocks.c.blocked_id == player_id))
    )
    practice = (daily_results, puzzle_attempts, mistake_puzzles)
    for table in (ratings, former_names, presets, recovery_codes, imported_members, *practice):
        connection.execute(delete(table).where(table.c.player_id == player_id))
    delete_friendships_of(connection, [player_id])
    delete_reviews_of(connection, player_id)
    delete_pads_of(connection, player_id)
    nameless = {"name": DELETED_NAME, "deleted_at": at_ms, **dict.fromkeys(_ERASED)}
    connection.execute(update(players).where(players.c.id == player_id).values(nameless))
    sign_out_everywhere(connection, player_id)
