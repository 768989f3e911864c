"""Opening, joining and playing at tables."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from ginrummy.room.table.move_request import checked_contribution
from ginrummy.rules.terms import chosen_terms
from ginrummy.web.api.requests import ChatLine, NewTable, QuickMatch, Quote, Rematch, SentMove
from ginrummy.web.api.responses import A_TABLE, JsonReply
from ginrummy.web.limits import CHAT_LINES, NEW_TABLES, address_of
from ginrummy.web.middleware.auth import Caller, Visitor
from ginrummy.web.services import Context

router = APIRouter(tags=["Tables"])


class Joining(BaseModel):
    """Other keys are ignored, since version 0.1.0 took any body here."""

    model_config = ConfigDict(strict=True)
    contribution: str = Field("", description="For the first shuffle of a game by days, which is dealt now.")


@router.post("/tables", responses=A_TABLE)
async def open_table(
    context: Context, request: Request, player: Caller, body: NewTable | None = None
) -> JsonReply:
    """Open a table and sit in seat 0. Any stake moves to the table now."""
    body = body or NewTable.model_validate({})
    terms = chosen_terms(body.terms)
    context.limits.spend(NEW_TABLES, player.id)
    live = await context.room.seating.open(
        player,
        terms,
        body.opponent,
        clock=body.clock,
        rated=body.rated,
        help=body.help,
        exclusive=body.exclusive,
        address=address_of(request),
    )
    return JsonReply(context.room.reply(live, player.id))


@router.post("/quotes")
async def quote_terms(context: Context, _visitor: Visitor, body: Quote) -> JsonReply:
    """The terms in full, with the most that can be won or lost on them and the rake."""
    setup = context.room.seating.setup_for(chosen_terms(body.terms))
    return JsonReply({"terms": setup.terms.as_json(), "stakes": setup.stakes()})


@router.post("/quick-match", responses=A_TABLE)
async def quick_match(
    context: Context, request: Request, player: Caller, body: QuickMatch | None = None
) -> JsonReply:
    """Join whoever has waited longest on these terms, or open a table and wait."""
    body = body or QuickMatch.model_validate({})
    terms = chosen_terms(body.terms)
    context.limits.spend(NEW_TABLES, player.id)
    live = await context.room.quick_match.find(
        player, terms, body.clock, body.rated, exclusive=body.exclusive, address=address_of(request)
    )
    return JsonReply(context.room.reply(live, player.id))


@router.get("/tables/{table_id}", responses=A_TABLE)
async def get_table(context: Context, player: Caller, table_id: str) -> JsonReply:
    """The table, with the caller's view."""
    return JsonReply(context.room.reply(await context.room.table(table_id, player.id), player.id))


@router.post("/tables/{table_id}/join", responses=A_TABLE)
async def join_table(
    context: Context, player: Caller, table_id: str, body: Joining | None = None
) -> JsonReply:
    """Take the empty seat. A player who already sits here gets the same seat."""
    contribution = checked_contribution(body.contribution) if body else ""
    live = await context.room.seating.join(player, table_id, contribution=contribution)
    return JsonReply(context.room.reply(live, player.id))


@router.post("/tables/{table_id}/moves", responses=A_TABLE)
async def make_move(context: Context, player: Caller, table_id: str, body: SentMove) -> JsonReply:
    """Make a move. The reply comes once it is stored, and sending it again changes nothing."""
    live = await context.room.move(table_id, player.id, body.seq, body.move)
    return JsonReply(context.room.reply(live, player.id))


@router.post("/tables/{table_id}/chat", responses=A_TABLE)
async def say(context: Context, player: Caller, table_id: str, body: ChatLine) -> JsonReply:
    """Say a line to the opponent."""
    context.limits.spend(CHAT_LINES, player.id)
    return JsonReply(context.room.reply(await context.room.say(table_id, player.id, body.text), player.id))


@router.post("/tables/{table_id}/rematch", responses=A_TABLE)
async def rematch(
    context: Context, request: Request, player: Caller, table_id: str, body: Rematch | None = None
) -> JsonReply:
    """Offer or accept a new game on the same terms. The reply is the new table."""
    context.limits.spend(NEW_TABLES, player.id)
    exclusive, address = bool(body and body.exclusive), address_of(request)
    live = await context.room.rematches.ask(player, table_id, exclusive=exclusive, address=address)
    return JsonReply(context.room.reply(live, player.id))


@router.post("/tables/{table_id}/decline", responses=A_TABLE)
async def decline(context: Context, player: Caller, table_id: str) -> JsonReply:
    """Refuse a challenge or a rematch. A finished game stands for its rematch. The reply is the offer."""
    live = await context.room.seating.decline(player, table_id)
    return JsonReply(context.room.tables.message_for(live, player.id))


@router.get("/tables/{table_id}/record")
async def get_record(context: Context, visitor: Visitor, table_id: str) -> JsonReply:
    """The game's record, without any deal still in play. A public table's needs no token."""
    return JsonReply(await context.room.record(table_id, visitor.id if visitor else None))
