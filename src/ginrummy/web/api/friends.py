"""Finding a player, keeping friends, and choosing who may challenge you."""

from collections.abc import Collection, Iterable

from fastapi import APIRouter

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.rules.units import Json
from ginrummy.store.accounts.friends import (
    Challengers,
    add_friend,
    challengers_of,
    choose_challengers,
    friends_of,
    remove_friend,
)
from ginrummy.store.accounts.search import MAX_FOUND, search_players
from ginrummy.store.tables.opponents import recent_opponents
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Players"])

_RECENT_SHOWN = 5


class ChallengeChoice(Body):
    challenges_from: Challengers


def _listed(people: Iterable[Player], online: Collection[PlayerId]) -> list[Json]:
    return [{**person.as_json(), "online": person.id in online} for person in people]


@router.get("/players")
async def search(context: Context, visitor: Visitor, name: str) -> JsonReply:
    """Up to 20 `players` whose names hold each word of `name`, and whether there are `more`."""
    viewer_id = visitor.id if visitor else None
    found = await context.database.read(search_players, name, viewer_id)
    online = await context.room.lobby.online_for(viewer_id)
    return JsonReply({"players": _listed(found[:MAX_FOUND], online), "more": len(found) > MAX_FOUND})


@router.get("/friends")
async def list_friends(context: Context, player: Caller) -> JsonReply:
    """The caller's `friends` by name, and some `recent` opponents who are not among them."""
    friends = await context.database.read(friends_of, player.id)
    recent = [
        each for each in await context.database.read(recent_opponents, player.id) if each not in friends
    ]
    online = await context.room.lobby.online_for(player.id)
    return JsonReply({"friends": _listed(friends, online), "recent": _listed(recent[:_RECENT_SHOWN], online)})


@router.put("/friends/{player_id}")
async def befriend(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Keep a player on the caller's list. They are neither asked nor told. The reply is the list."""
    await context.database.write(add_friend, player.id, player_id)
    return await list_friends(context, player)


@router.delete("/friends/{player_id}")
async def unfriend(context: Context, player: Caller, player_id: str) -> JsonReply:
    """Take a player off the list. The reply is the list."""
    await context.database.write(remove_friend, player.id, player_id)
    return await list_friends(context, player)


@router.get("/me/challenges-from")
async def get_challengers(context: Context, player: Caller) -> JsonReply:
    """Who may challenge the caller: `anyone`, their `friends`, or `nobody`."""
    return JsonReply({"challenges_from": await context.database.read(challengers_of, player.id)})


@router.put("/me/challenges-from")
async def set_challengers(context: Context, player: Caller, body: ChallengeChoice) -> JsonReply:
    """Choose who may challenge the caller from now on. Challenges that already wait stay."""
    await context.database.write(choose_challengers, player.id, body.challenges_from)
    return await get_challengers(context, player)
