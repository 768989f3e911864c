"""Finding people by part of a name."""

import re

from sqlalchemy import ColumnElement, Connection, and_, exists, func, or_, select

from ginrummy.accounts.name_search import spellings
from ginrummy.accounts.names import without_bot_mark
from ginrummy.accounts.player import GUEST_MARK, Player, PlayerId
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.store.accounts.players import IS_ACTIVE, IS_BOT_ACCOUNT, PLAYER_COLUMNS, player_from
from ginrummy.store.schema import blocks, players

MAX_FOUND = 20
MAX_SEARCH_LENGTH = 64

# The word before the number is in the reader's language.
_GUEST_NUMBER = re.compile(r"\D*([0-9]{5})")


def may_be_shown_to(viewer_id: PlayerId | None) -> ColumnElement[bool]:
    """Of a row of `players`: it is somebody else who can play, and neither has blocked the other."""
    by_viewer = exists().where(blocks.c.player_id == viewer_id, blocks.c.blocked_id == players.c.id)
    by_them = exists().where(blocks.c.player_id == players.c.id, blocks.c.blocked_id == viewer_id)
    return and_(IS_ACTIVE, players.c.id != viewer_id, ~by_viewer, ~by_them)


def search_players(connection: Connection, typed: str, viewer_id: PlayerId | None) -> list[Player]:
    """Those whose names hold every typed word, the closest first. It finds one past `MAX_FOUND`."""
    if len(typed) > MAX_SEARCH_LENGTH:
        raise MalformedError("too-long", Message("friends.search-too-long", limit=MAX_SEARCH_LENGTH))
    words = [
        forms for word in without_bot_mark(typed).replace(",", " ").split() if (forms := spellings(word))
    ]
    if not words:
        return []
    whole, key = "".join(forms[0] for forms in words), players.c.name_search
    matches = and_(key.is_not(None), *(or_(*map(key.contains, forms)) for forms in words))
    # Guests who have chosen no name would swamp a search for `e`, so they are found only by their number.
    if number := _GUEST_NUMBER.fullmatch(whole):
        matches |= players.c.name == GUEST_MARK + number[1]
    if whole == "bot":
        matches |= IS_BOT_ACCOUNT
    closest = (~key.startswith(whole), players.c.registered_at.is_(None), func.length(players.c.name), key)
    query = select(*PLAYER_COLUMNS).where(matches, may_be_shown_to(viewer_id)).order_by(*closest)
    return [player_from(row) for row in connection.execute(query.limit(MAX_FOUND + 1))]
