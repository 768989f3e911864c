"""Bots' accounts: that each is marked, and that none has been seated with a person who did not choose it."""

from collections.abc import Iterator

from sqlalchemy import Connection, and_, func, or_, select

from ginrummy.accounts.player import BOT_MARK
from ginrummy.store.accounts.players import IS_BOT_ACCOUNT
from ginrummy.store.schema import events, players, seats, tables


def bot_account_differences(connection: Connection) -> Iterator[str]:
    is_marked = func.substr(players.c.name, 1, len(BOT_MARK)) == BOT_MARK
    at_odds = select(players.c.id).where(players.c.deleted_at.is_(None), is_marked != IS_BOT_ACCOUNT)
    for player_id in connection.scalars(at_odds.order_by(players.c.id)):
        yield f"Player {player_id}: their name and their account disagree on whether they are a bot."
    for table_id in _unchosen(connection):
        yield f"Table {table_id}: it seats a bot's account with a person who did not choose it."


def _unchosen(connection: Connection) -> list[str]:
    """A person who sat at a bot's own table is taken to have chosen it: no log tells of a quick match."""
    bot, person, bot_seat, person_seat = players.alias(), players.alias(), seats.alias(), seats.alias()
    setup = tables.c.setup
    unwelcome = func.coalesce(setup["bots_welcome"].as_boolean(), False).is_(False)
    uninvited = func.coalesce(setup["reserved_for"].as_string(), "") != bot.c.id
    query = (
        select(tables.c.id)
        .select_from(bot)
        .join(bot_seat, bot_seat.c.player_id == bot.c.id)
        .join(tables, tables.c.id == bot_seat.c.table_id)
        .join(person_seat, and_(person_seat.c.table_id == tables.c.id, person_seat.c.seat != bot_seat.c.seat))
        .join(person, person.c.id == person_seat.c.player_id)
        .join(events, and_(events.c.table_id == tables.c.id, events.c.kind == "sit"))
        .where(
            bot.c.bot_since < events.c.at,
            or_(person.c.bot_since.is_(None), person.c.bot_since > events.c.at),
            unwelcome,
            or_(tables.c.origin.is_not(None), and_(bot_seat.c.seat == 1, uninvited)),
        )
    )
    return list(connection.scalars(query.order_by(tables.c.id)))
