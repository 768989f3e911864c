"""The web application: its routes, and the room's life from start to stop."""

import asyncio
import logging
import pkgutil
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from types import ModuleType
from typing import Any

import httpx
from fastapi import APIRouter, FastAPI

from ginrummy.room.room import Room
from ginrummy.settings import Settings
from ginrummy.store.db.database import Database
from ginrummy.store.db.engines import describe
from ginrummy.store.db.opening import open_engine
from ginrummy.web import api, pages
from ginrummy.web.api.responses import JsonReply, Refusal, table_schemas
from ginrummy.web.club.current import CurrentClub
from ginrummy.web.language.browser_files import browser_files
from ginrummy.web.limits import RateLimits
from ginrummy.web.middleware.auth import IDENTIFY
from ginrummy.web.middleware.errors import handle_errors
from ginrummy.web.middleware.language import LanguageMiddleware
from ginrummy.web.middleware.members_only import MembersOnlyMiddleware
from ginrummy.web.middleware.password_checks import password_turns
from ginrummy.web.middleware.reporting import ReportingStorage, RequestReporter, metrics_router
from ginrummy.web.middleware.security import SecurityMiddleware
from ginrummy.web.middleware.sharing import SharingMiddleware
from ginrummy.web.server.metrics import Metrics
from ginrummy.web.services import Services
from ginrummy.web.shares import FairShares
from ginrummy.web.sockets.registry import Sockets
from ginrummy.web.static_files import StaticFiles

log = logging.getLogger(__name__)


class _Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        description["components"]["schemas"] |= table_schemas()
        return description


def _routers(package: ModuleType) -> Iterator[APIRouter]:
    for module in pkgutil.iter_modules(package.__path__):
        if router := getattr(import_module(f"{package.__name__}.{module.name}"), "router", None):
            yield router


def create_app(
    settings: Settings, *, push_transport: httpx.AsyncBaseTransport | None = None, **room_parts: Any
) -> FastAPI:
    """`room_parts` replace the room's clock, dealer or bots, and `push_transport` the push services.

    A router's own lifespan runs inside this one.
    """
    static_files = StaticFiles(browser_files())
    metrics = Metrics() if settings.metrics_token else None
    shares = FairShares() if settings.rate_limits else None

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        database = Database(await asyncio.to_thread(open_engine, settings.database))
        storage = ReportingStorage(database, metrics)
        room = Room(storage, settings, **room_parts)
        sockets = Sockets(database, settings.max_sockets)
        room.sweeper.on_announcement.append(sockets.close_revoked)
        limits, passwords = RateLimits(settings.rate_limits), password_turns()
        club = CurrentClub(database, room)
        app.state.services = Services(settings, database, room, limits, shares, sockets, passwords, club)
        try:
            await room.sweeper.start()
            await club.refresh()
            room.background.start(room.sweeper.run(room.timings.heartbeat_ms))
            if metrics:
                room.background.start(metrics.keep_sampling(app.state.services))
            log.info("Started", extra={"version": app.version, "database": describe(database.engine.url)})
            yield
        finally:
            passwords.close()
            await room.sweeper.stop()
            await storage.close()
            log.info("Stopped")

    app = _Application(
        title="ginrummy",
        summary="A Gin Rummy room. Get a token from POST /api/v1/guests, and send it as a bearer token.",
        version=version("ginrummy"),
        lifespan=lifespan,
        default_response_class=JsonReply,
        openapi_url="/api/v1/openapi.json",
        # FastAPI's own pages load their scripts from another host; /api is ours.
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.public_url = settings.public_url
    app.state.push_transport = push_transport
    app.state.build = static_files.build()
    app.add_middleware(MembersOnlyMiddleware)
    app.add_middleware(SecurityMiddleware)
    if shares:
        app.add_middleware(SharingMiddleware, shares)
    app.add_middleware(LanguageMiddleware)
    if metrics or settings.log_level == "debug":
        app.add_middleware(RequestReporter, metrics)
    if metrics and settings.metrics_token:
        app.include_router(metrics_router(metrics, settings.metrics_token))
    handle_errors(app)
    app.mount("/static", static_files)
    refusals: dict[int | str, dict[str, Any]] = {"4XX": {"model": Refusal}, 503: {"model": Refusal}}
    for router in _routers(api):
        app.include_router(router, prefix="/api/v1", responses=refusals)
    for router in _routers(pages):
        app.include_router(router, dependencies=[IDENTIFY], include_in_schema=False)

    @app.get("/healthz", include_in_schema=False)
    async def health() -> JsonReply:
        """200 while the room can store moves."""
        await app.state.services.room.sweeper.require_heartbeat()
        if app.state.services.database.listener.is_down:
            return JsonReply({"ok": True, "listener": "down"})
        return JsonReply({"ok": True})

    return app
