"""Each player's list of friends, and their choice of who may challenge them."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, delete, func, insert, or_, select, update

from ginrummy.accounts.player import Player, PlayerId, bot_name, is_person_id
from ginrummy.errors import ConflictError, IllegalError, quote
from ginrummy.messages import Message
from ginrummy.store.accounts.players import (
    IS_ACTIVE,
    PLAYER_COLUMNS,
    active_player,
    player_from,
    player_not_found,
    require_player,
)
from ginrummy.store.schema import blocks, friends, players

Challengers: TypeAlias = Literal["anyone", "friends", "nobody"]

MAX_FRIENDS = 200


def friends_of(connection: Connection, player_id: PlayerId) -> list[Player]:
    """By name. A banned friend is left out until the ban is lifted."""
    query = select(*PLAYER_COLUMNS).join(friends, friends.c.friend_id == players.c.id)
    by_name = query.order_by(func.coalesce(players.c.name_search, func.lower(players.c.name)))
    rows = connection.execute(by_name.where(friends.c.player_id == player_id, IS_ACTIVE))
    return [player_from(row) for row in rows]


def is_friend(connection: Connection, player_id: PlayerId, other_id: PlayerId) -> bool:
    return bool(
        connection.execute(select(friends).filter_by(player_id=player_id, friend_id=other_id)).first()
    )


def has_blocked(connection: Connection, player_id: PlayerId, other_id: PlayerId) -> bool:
    return bool(
        connection.execute(select(blocks).filter_by(player_id=player_id, blocked_id=other_id)).first()
    )


def require_not_blocking(connection: Connection, player_id: PlayerId, other: Player) -> None:
    if has_blocked(connection, player_id, other.id):
        raise ConflictError("blocked-by-you", Message("friends.blocked-by-you", name=quote(other.label)))


def add_friend(connection: Connection, player_id: PlayerId, other_id: str) -> None:
    """Somebody who has blocked the player can be added like anyone else, since a refusal would tell."""
    if other_id == player_id or bot_name(other_id):
        raise IllegalError("bad-friend", Message("friends.not-a-person"))
    require_player(connection, player_id)
    require_not_blocking(connection, player_id, active_player(connection, other_id))
    if is_friend(connection, player_id, other_id):
        return
    if len(friends_of(connection, player_id)) >= MAX_FRIENDS:
        raise ConflictError("too-many-friends", Message("friends.too-many", limit=MAX_FRIENDS))
    connection.execute(insert(friends), {"player_id": player_id, "friend_id": other_id})


def remove_friend(connection: Connection, player_id: PlayerId, other_id: str) -> None:
    if not is_person_id(other_id):
        raise player_not_found(other_id)
    connection.execute(delete(friends).filter_by(player_id=player_id, friend_id=other_id))


def delete_friendships_of(connection: Connection, player_ids: list[PlayerId]) -> None:
    """Their own lists, and their places on other people's."""
    either = or_(friends.c.player_id.in_(player_ids), friends.c.friend_id.in_(player_ids))
    connection.execute(delete(friends).where(either))


def challengers_of(connection: Connection, player_id: PlayerId) -> Challengers:
    return connection.scalar(select(players.c.challenges_from).filter_by(id=player_id)) or "anyone"


def choose_challengers(connection: Connection, player_id: PlayerId, chosen: Challengers) -> None:
    require_player(connection, player_id)
    connection.execute(update(players).filter_by(id=player_id).values(challenges_from=chosen))
