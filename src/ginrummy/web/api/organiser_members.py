"""What an organiser does for, and about, one player; and the reports that players send."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request
from pydantic import Field

from ginrummy.accounts.links import PASSWORD_RESET
from ginrummy.club.text import MAX_BAN_DAYS, validate_reason, validate_text
from ginrummy.errors import MalformedError
from ginrummy.ids import ID_PATTERN
from ginrummy.messages import Message
from ginrummy.rules.terms import MAX_STAKE_PENCE
from ginrummy.store.club import bans, members, reports
from ginrummy.store.club.organisers import set_role
from ginrummy.web.addresses import is_this_machine, qr_image, room_address
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.limits import address_of, rate
from ginrummy.web.middleware.auth import Caller, Organiser
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.services import Context

router = APIRouter(tags=["Organiser"])

REPORTS = rate("rate-limit.reports", "10 per 1 hour")
REPORTS_FROM_AN_ADDRESS = rate("rate-limit.reports-from-address", "100 per 1 hour")

Search = Annotated[str, Query(max_length=200, description="Part of a present or former name, or an id.")]


class Role(Body):
    organiser: bool
    password: str = Field(description="The caller's own.")


class Ban(Body):
    reason: str = Field(description="The player is told it.")
    days: Annotated[int, Field(ge=1, le=MAX_BAN_DAYS)] | None = None


class Credit(Body):
    amount: int = Field(ge=-MAX_STAKE_PENCE, le=MAX_STAKE_PENCE, description="In pence. Below 0 for a debit.")
    reason: str = Field(description="It is shown in the player's wallet.")
    key: str = Field("", pattern="^[A-Za-z0-9_-]{0,64}$", description="Sent again, it changes nothing.")


class NewReport(Body):
    player: str
    reason: reports.Reason
    note: str = ""
    table: str | None = Field(None, pattern=f"^{ID_PATTERN}$", description="Its chat is kept as evidence.")


@router.get("/organiser/members")
async def list_members(
    context: Context,
    _organiser: Organiser,
    group: members.Group = "members",
    search: Search = "",
    after: str | None = None,
) -> JsonReply:
    """`{"members": [], "counts", "next"}`, by name. Unless `next` is null, send it as `after` for more."""
    return JsonReply(await context.database.read(members.list_members, group, search, after))


@router.get("/organiser/members/{player_id}")
async def get_member(context: Context, _organiser: Organiser, player_id: str) -> JsonReply:
    """One member or guest, with their `ban`, `balance` and `former_names`."""
    return JsonReply(await context.database.read(members.load_member, player_id))


@router.put("/organiser/members/{player_id}/role")
async def change_role(
    context: Context, request: Request, organiser: Organiser, player_id: str, body: Role
) -> JsonReply:
    """Appoint an organiser, or remove any but the last. The reply is the member."""
    checked = await confirm_password(request, organiser, body.password)
    await context.database.write(set_role, checked, player_id, body.organiser, context.now_ms())
    return await get_member(context, organiser, player_id)


@router.post("/organiser/members/{player_id}/reset-link")
async def reset_link(context: Context, request: Request, organiser: Organiser, player_id: str) -> JsonReply:
    """A `link` with which the member sets a new password, once, and its `qr` code."""
    secret = await context.database.write(members.make_reset_link, organiser.id, player_id, context.now_ms())
    link = PASSWORD_RESET.address(room_address(request), secret)
    return JsonReply({"link": link, "qr": qr_image(link), "this_machine_only": is_this_machine(link)})


@router.put("/organiser/members/{player_id}/ban")
async def ban(context: Context, organiser: Organiser, player_id: str, body: Ban) -> JsonReply:
    """Shut the player out, for `days` or until it is lifted, and end their games. The reply is the member."""
    reason = validate_reason(body.reason)
    await context.database.write(
        bans.ban_player, organiser.id, player_id, reason, body.days, context.now_ms()
    )
    await context.sockets.close_revoked(player_id)
    await context.room.sweeper.notice_closed()
    return await get_member(context, organiser, player_id)


@router.delete("/organiser/members/{player_id}/ban")
async def lift_ban(context: Context, organiser: Organiser, player_id: str) -> JsonReply:
    """The reply is the member."""
    await context.database.write(bans.lift_ban, organiser.id, player_id, context.now_ms())
    return await get_member(context, organiser, player_id)


@router.post("/organiser/members/{player_id}/credits")
async def credit(context: Context, organiser: Organiser, player_id: str, body: Credit) -> JsonReply:
    """Give or take play money. The reply is the member."""
    if not body.amount:
        raise MalformedError("bad-amount", Message("operator.amount.zero"))
    reason, now_ms = validate_reason(body.reason), context.now_ms()
    await context.database.write(
        members.credit, organiser.id, player_id, body.amount, reason, now_ms, body.key
    )
    return await get_member(context, organiser, player_id)


@router.post("/reports")
async def report(context: Context, request: Request, player: Caller, body: NewReport) -> JsonReply:
    """Report a player to the organisers. A guest may report only someone whom they have played."""
    note = validate_text(body.note, "note", reports.MAX_NOTE_LENGTH)
    context.limits.spend(REPORTS, player.id)
    context.limits.spend(REPORTS_FROM_AN_ADDRESS, address_of(request))
    filed = reports.Report(player.id, body.player, body.reason, note, body.table)
    await context.database.write(reports.file_report, filed, context.now_ms())
    return JsonReply({})


@router.get("/organiser/reports")
async def list_reports(
    context: Context, organiser: Organiser, closed: bool = False, before: str | None = None
) -> JsonReply:
    """`{"reports": [], "next"}`, newest first. Unless `next` is null, send it as `before` for more."""
    return JsonReply(await context.database.read(reports.list_reports, organiser.id, closed, before))


@router.post("/organiser/reports/{report_id}/close")
async def close_report(
    context: Context, organiser: Organiser, report_id: Annotated[int, Path(ge=0, le=2**53)]
) -> JsonReply:
    """Take a report out of the queue."""
    await context.database.write(reports.close_report, organiser.id, report_id, context.now_ms())
    return JsonReply({})
