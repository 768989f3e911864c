"""The club's settings, notice and presets, and becoming its first organiser."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from ginrummy.accounts.links import FIRST_ORGANISER
from ginrummy.club.colours import parse_colour
from ginrummy.club.settings import MAX_NAME_LENGTH, MAX_NOTICE_LENGTH, MAX_WELCOME_LENGTH, Notice
from ginrummy.club.text import validate_text
from ginrummy.durations import HOUR_MS
from ginrummy.errors import MalformedError
from ginrummy.messages import Message
from ginrummy.store.accounts.links import check_link
from ginrummy.store.club import settings
from ginrummy.store.club.organisers import become_first_organiser
from ginrummy.web.api.presets import NamedRules, validate_preset_name, validate_rules
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.middleware.auth import IDENTIFY, Member, Organiser
from ginrummy.web.services import Context, Services

router = APIRouter(tags=["Organiser"])

MAX_NOTICE_HOURS = 366 * 24


class ClubChange(Body):
    """A key that is left out stays as it is. Null or an empty text goes back to the room's own."""

    name: str | None = None
    colour: str | None = Field(None, examples=["#1c4784"])
    welcome: str | None = None
    members_only: bool = False


class NewNotice(Body):
    text: str
    hours: Annotated[int, Field(ge=1, le=MAX_NOTICE_HOURS)] | None = None


class FirstOrganiserLink(Body):
    secret: str = Field(max_length=200, description="What follows the # in the link.")


@router.get("/club")
async def get_club(context: Context) -> JsonReply:
    """The club's `name`, `colour`, `welcome`, `members_only`, `notice` and `presets`."""
    return JsonReply(context.club.current.as_json(context.now_ms()))


async def _changed_club(context: Services) -> JsonReply:
    await context.club.refresh()
    return await get_club(context)


@router.patch("/organiser/club")
async def change_club(context: Context, organiser: Organiser, body: ClubChange) -> JsonReply:
    """Change the name, colour or welcome, or who may come in. The reply is the club."""
    values: dict[str, str | bool | None] = {
        "name": validate_text(body.name or "", "name", MAX_NAME_LENGTH) or None,
        "colour": parse_colour(body.colour) if body.colour else None,
        "welcome": validate_text(body.welcome or "", "welcome", MAX_WELCOME_LENGTH) or None,
        "members_only": body.members_only,
    }
    wanted = {name: value for name, value in values.items() if name in body.model_fields_set}
    await context.database.write(settings.change_club, organiser.id, wanted, context.now_ms())
    return await _changed_club(context)


@router.put("/organiser/notice")
async def post_notice(context: Context, organiser: Organiser, body: NewNotice) -> JsonReply:
    """Show a notice on every page, in place of any other. The reply is the club."""
    if not (text := validate_text(body.text, "notice", MAX_NOTICE_LENGTH)):
        raise MalformedError("empty-notice", Message("club.notice.empty"))
    now_ms = context.now_ms()
    notice = Notice(text, now_ms, body.hours and now_ms + body.hours * HOUR_MS)
    await context.database.write(settings.post_notice, organiser.id, notice)
    return await _changed_club(context)


@router.delete("/organiser/notice")
async def remove_notice(context: Context, organiser: Organiser) -> JsonReply:
    """Take the notice down. The reply is the club."""
    await context.database.write(settings.remove_notice, organiser.id, context.now_ms())
    return await _changed_club(context)


@router.post("/organiser/presets")
async def add_preset(context: Context, request: Request, organiser: Organiser, body: NamedRules) -> JsonReply:
    """Offer these rules to everyone who starts a game. The reply is the club."""
    name, rules = validate_preset_name(request, body.name), validate_rules(body.terms)
    await context.database.write(settings.add_club_preset, organiser.id, name, rules, context.now_ms())
    return await _changed_club(context)


@router.delete("/organiser/presets/{preset_id}")
async def remove_preset(context: Context, organiser: Organiser, preset_id: str) -> JsonReply:
    """The reply is the club."""
    await context.database.write(settings.remove_club_preset, organiser.id, preset_id, context.now_ms())
    return await _changed_club(context)


@router.post("/first-organiser/check", dependencies=[IDENTIFY])
async def check_first_organiser_link(context: Context, body: FirstOrganiserLink) -> JsonReply:
    """Refuses a link that is no longer good, and uses nothing up."""
    await context.database.read(check_link, [FIRST_ORGANISER], body.secret, context.now_ms())
    return JsonReply({})


@router.post("/first-organiser")
async def use_first_organiser_link(context: Context, player: Member, body: FirstOrganiserLink) -> JsonReply:
    """Make the caller an organiser, with the link that the room printed when it started."""
    await context.database.write(become_first_organiser, player.id, body.secret, context.now_ms())
    return JsonReply({})
