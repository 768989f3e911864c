"""The organiser's pages. They only read: each change goes through the API."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse

from ginrummy.accounts.links import PASSWORD_RESET
from ginrummy.club import settings
from ginrummy.club.colours import OFFERED_COLOURS, STANDARD_COLOUR
from ginrummy.club.text import MAX_REASON_LENGTH
from ginrummy.store.accounts.names import name_changes
from ginrummy.store.club import members, reports
from ginrummy.store.club.backups import check_backup_link, use_backup_link
from ginrummy.store.club.log import read_log
from ginrummy.store.club.overview import open_tables
from ginrummy.web.api.organiser_members import Search
from ginrummy.web.api.organiser_room import run_command
from ginrummy.web.club.health import check_health
from ginrummy.web.language import display_of
from ginrummy.web.middleware.auth import ORGANISERS_ONLY, Organiser
from ginrummy.web.pages.templating import render
from ginrummy.web.services import Context

router = APIRouter(prefix="/organiser", dependencies=[ORGANISERS_ONLY])


@router.get("")
async def home_page(request: Request, context: Context, organiser: Organiser) -> Response:
    first_page = await context.database.read(members.list_members, "members", "", None)
    return render(
        request,
        "organiser/home.html",
        alone=first_page["counts"]["members"] == 1,
        warnings=[check for check in await check_health(request) if not check.ok],
        open_reports=await context.database.read(reports.count_open_reports, organiser.id),
        max_notice_length=settings.MAX_NOTICE_LENGTH,
    )


@router.get("/members")
async def members_page(
    request: Request,
    context: Context,
    group: members.Group = "members",
    search: Search = "",
    after: str | None = None,
) -> Response:
    page = await context.database.read(members.list_members, group, search, after)
    renamed = [] if search or after else await context.database.read(name_changes)
    return render(request, "organiser/members.html", page=page, group=group, search=search, renamed=renamed)


@router.get("/members/{player_id}")
async def member_page(
    request: Request, context: Context, player_id: str, before: str | None = None
) -> Response:
    member = await context.database.read(members.load_member, player_id)
    entries, following = await context.database.read(read_log, before, player_id)
    return render(
        request,
        "organiser/member.html",
        member=member,
        balance=display_of(request).format(member["balance"]),
        entries=entries,
        following=following,
        link_days=PASSWORD_RESET.lifetime.days,
        max_reason_length=MAX_REASON_LENGTH,
    )


@router.get("/reports")
async def reports_page(
    request: Request, context: Context, organiser: Organiser, closed: bool = False, before: str | None = None
) -> Response:
    page = await context.database.read(reports.list_reports, organiser.id, closed, before)
    return render(request, "organiser/reports.html", page=page, closed=closed)


@router.get("/tables")
async def tables_page(
    request: Request, context: Context, search: Search = "", after: str | None = None
) -> Response:
    tables, following = await context.database.read(open_tables, search, after)
    return render(request, "organiser/tables.html", tables=tables, following=following, search=search)


@router.get("/club")
async def club_page(request: Request) -> Response:
    return render(
        request,
        "organiser/club.html",
        colours=OFFERED_COLOURS,
        standard_colour=STANDARD_COLOUR,
        max_name_length=settings.MAX_NAME_LENGTH,
        max_welcome_length=settings.MAX_WELCOME_LENGTH,
    )


@router.get("/presets")
async def presets_page(request: Request) -> Response:
    return render(request, "organiser/presets.html")


@router.get("/health")
async def health_page(request: Request) -> Response:
    return render(request, "organiser/health.html", checks=await check_health(request))


@router.get("/log")
async def log_page(request: Request, context: Context, before: str | None = None) -> Response:
    entries, following = await context.database.read(read_log, before)
    return render(request, "organiser/log.html", entries=entries, following=following)


async def _scratch_folder() -> AsyncIterator[Path]:
    """FastAPI leaves this block once the reply has been sent, or has failed."""
    with TemporaryDirectory(prefix="ginrummy-backup-") as folder:
        yield Path(folder)


@router.get("/backups/{secret}")
async def download_backup(
    request: Request,
    context: Context,
    organiser: Organiser,
    secret: str,
    folder: Annotated[Path, Depends(_scratch_folder)],
) -> Response:
    """A browser saves this straight to disk, which it cannot do with the reply to a script's request."""
    asked_ms = context.now_ms()
    await context.database.read(check_backup_link, organiser.id, secret, asked_ms)
    file = Path((await run_command(request, "backup", str(folder)))["file"])
    # Only now is there a backup to log. Nothing is sent unless the entry is stored.
    await context.database.write(use_backup_link, organiser.id, secret, asked_ms)
    return FileResponse(file, media_type="application/vnd.sqlite3", filename=file.name)
