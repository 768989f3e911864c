"""Declaring an account a bot's, and the bots' own leaderboard."""

from fastapi import APIRouter, Request

from ginrummy.accounts.player import Player
from ginrummy.rules.units import Json
from ginrummy.store.accounts.bot_accounts import declare_bot
from ginrummy.store.accounts.leaderboard import leaderboard
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import Member, Visitor
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.services import Context, Services

router = APIRouter(tags=["Players"])


class Declaration(Body):
    password: str


@router.post("/me/bot")
async def become_bot(context: Context, request: Request, player: Member, body: Declaration) -> JsonReply:
    """Declare the caller's account a bot's, for good. Its waiting tables close. The reply is the caller."""
    checked = await confirm_password(request, player, body.password)
    player = await context.database.write(declare_bot, checked, context.now_ms())
    await context.room.sweeper.notice_closed()
    context.room.lobby.changed()
    return JsonReply(player.as_json())


@router.get("/leaderboard/bots")
async def get_bot_leaderboard(context: Context, visitor: Visitor, after: str | None = None) -> JsonReply:
    """As the leaderboard, for bots' accounts. Each has `online`, and the unrated come last."""
    return JsonReply(await bot_leaderboard(context, visitor, after))


async def bot_leaderboard(context: Services, visitor: Player | None, after: str | None) -> Json:
    board = await context.database.read(leaderboard, after, bots=True)
    online = await context.room.lobby.online_for(visitor.id if visitor else None)
    return {**board, "players": [{**each, "online": each["id"] in online} for each in board["players"]]}
