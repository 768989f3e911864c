"""What an organiser does for the whole room: its tables, health, backups and log."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query, Request
from pydantic import Field

from ginrummy.errors import ForbiddenError
from ginrummy.messages import Message
from ginrummy.rules.units import Json
from ginrummy.store.club.backups import BACKUP, allow_backup
from ginrummy.store.club.log import read_log
from ginrummy.store.club.overview import OpenTable, log_closing, open_tables
from ginrummy.web.api.organiser_members import Search
from ginrummy.web.api.requests import Body
from ginrummy.web.api.responses import JsonReply
from ginrummy.web.club.commands import Commands
from ginrummy.web.club.health import check_health
from ginrummy.web.language import catalogue_of
from ginrummy.web.limits import rate
from ginrummy.web.middleware.auth import ORGANISERS_ONLY, Organiser
from ginrummy.web.middleware.password_checks import confirm_password
from ginrummy.web.services import Context, services_of

LONG_CHECKS = rate("rate-limit.long-checks", "12 per 10 minutes")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.commands = Commands(app.state.services.settings)
    yield


router = APIRouter(
    prefix="/organiser", tags=["Organiser"], dependencies=[ORGANISERS_ONLY], lifespan=_lifespan
)


class BackupRequest(Body):
    password: str = Field(description="The caller's own.")


async def run_command(request: Request, *arguments: str) -> Json:
    services_of(request).limits.spend(LONG_CHECKS, request.state.player.id)
    commands: Commands = request.app.state.commands
    return await commands.run(*arguments)


def table_json(table: OpenTable) -> Json:
    listing = table.listing
    return {
        "id": listing.id,
        "status": listing.status,
        "seats": [player and player.as_json() for player in listing.seats],
        "terms": listing.setup.terms.as_json(),
        "created_at": listing.created_at_ms,
        "active_at": table.active_at,
    }


@router.get("/tables")
async def list_tables(context: Context, search: Search = "", after: str | None = None) -> JsonReply:
    """`{"tables": [], "next"}`: the unfinished ones, the longest still first, with no cards."""
    page, following = await context.database.read(open_tables, search, after)
    return JsonReply({"tables": [table_json(each) for each in page], "next": following})


@router.post("/tables/{table_id}/close")
async def close_table(context: Context, organiser: Organiser, table_id: str) -> JsonReply:
    """End a game with no winner, and return its stakes. A finished one stays as it is."""
    table = (await context.room.tables.get(table_id)).table
    if organiser.id in table.players:
        raise ForbiddenError("own-table", Message("organiser.refused.own-table"))
    if table.status != "finished":
        # The room ends a table in a transaction of its own. Logging first means that none goes unlogged.
        await context.database.write(log_closing, organiser.id, table, context.now_ms())
        await context.room.control.close(table_id)
    return JsonReply({})


@router.get("/health")
async def health(request: Request) -> JsonReply:
    """`{"checks": []}`, each with its `name`, whether it is `ok`, and its `text`."""
    words = catalogue_of(request).render
    checks = await check_health(request)
    return JsonReply({"checks": [{"name": c.name, "ok": c.ok, "text": words(c.message)} for c in checks]})


@router.get("/audit")
async def audit(request: Request) -> JsonReply:
    """What `ginrummy audit --json` prints. A large room takes minutes."""
    return JsonReply(await run_command(request, "audit"))


@router.get("/suspicious-wins")
async def suspicious_wins(request: Request, days: Annotated[int, Query(ge=1, le=3650)] = 30) -> JsonReply:
    """What `ginrummy suspicious-wins --json` prints."""
    return JsonReply(await run_command(request, "suspicious-wins", f"--days={days}"))


@router.post("/backups")
async def ask_for_backup(
    context: Context, request: Request, organiser: Organiser, body: BackupRequest
) -> JsonReply:
    """The `path` from which the caller can download one backup, within five minutes."""
    context.limits.require_unspent(LONG_CHECKS, organiser.id)
    checked = await confirm_password(request, organiser, body.password)
    secret = await context.database.write(allow_backup, checked, context.now_ms())
    return JsonReply({"path": f"{BACKUP.page}/{secret}"})


@router.get("/log")
async def get_log(context: Context, request: Request, before: str | None = None) -> JsonReply:
    """`{"entries": [], "next"}`, newest first. Unless `next` is null, send it as `before` for more."""
    page, following = await context.database.read(read_log, before)
    entries = [
        {
            "at": entry.at,
            "act": entry.act,
            "actor": entry.actor and entry.actor.as_json(),
            "player": entry.subject and entry.subject.as_json(),
            "text": catalogue_of(request).render(entry.message),
            "note": entry.note,
        }
        for entry in page
    ]
    return JsonReply({"entries": entries, "next": following})
