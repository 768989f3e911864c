"""Logging and counting commits and requests, and the route that serves the metrics."""

import logging
import secrets
from collections.abc import MutableMapping, Sequence
from time import perf_counter
from typing import Any

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from ginrummy.errors import UnavailableError, UnknownCallerError
from ginrummy.messages import Message
from ginrummy.room.table.steps import Step
from ginrummy.store.db.database import Database
from ginrummy.store.runtime.sql_storage import SqlStorage
from ginrummy.web.limits import REQUESTS_WITHOUT_A_PLAYER, address_of, host_of
from ginrummy.web.server.metrics import Metrics
from ginrummy.web.services import Context

log = logging.getLogger(__name__)

# Enough of an id to find a table by, but not enough to join a private one.
_ID_SHOWN = 6


class ReportingStorage(SqlStorage):
    """Exactly one process stores each event, so this is where it is counted once."""

    def __init__(self, database: Database, metrics: Metrics | None) -> None:
        super().__init__(database)
        self._metrics = metrics

    async def append(self, steps: Sequence[Step], due_ms: int | None) -> None:
        metrics, began = self._metrics, perf_counter()
        try:
            await super().append(steps, due_ms)
        except UnavailableError:
            if metrics:
                metrics.failed_commits.inc()
            raise
        if metrics:
            metrics.commits.observe(perf_counter() - began)
        table = steps[-1].after
        if table.result and (deals := len(table.game.deals)):
            game = table.setup.terms.game
            log.info("Game finished", extra={"table": table.id[:_ID_SHOWN], "game": game, "deals": deals})
            if metrics:
                metrics.games.labels(game).inc()


class RequestReporter:
    """Reports a request by its route, never its path: that may be an invitation, or any text at all."""

    def __init__(self, app: ASGIApp, metrics: Metrics | None) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            if scope["type"] == "websocket":
                log.debug("Socket", extra={"client": host_of(HTTPConnection(scope))})
            await self._app(scope, receive, send)
            return
        status, began = 0, perf_counter()

        async def send_noting_status(message: MutableMapping[str, Any]) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        except Exception:
            status = 500
            raise
        finally:
            if status:
                self._report(scope, status, perf_counter() - began)

    def _report(self, scope: Scope, status: int, seconds: float) -> None:
        facts = {"method": scope["method"], "route": _route_of(scope), "status": status}
        client = host_of(HTTPConnection(scope))
        log.debug("Request", extra={**facts, "ms": round(seconds * 1000, 1), "client": client})
        if self._metrics:
            self._metrics.requests.labels(**facts).inc()
            self._metrics.request_seconds.observe(seconds)


def _route_of(scope: Scope) -> str:
    if scope["path"].startswith("/static/"):
        return "/static"
    route = getattr(scope.get("route"), "path", None)
    if route is None:
        return "none"
    return "/api/v1" + route.removeprefix("/api/v1") if scope["path"].startswith("/api/v1/") else str(route)


def metrics_router(metrics: Metrics, token: str) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/metrics")
    async def scrape(context: Context, request: Request) -> Response:
        """Makes no query, so that it still answers while the database is down."""
        context.limits.spend(REQUESTS_WITHOUT_A_PLAYER, address_of(request))
        scheme, _, given = request.headers.get("authorization", "").partition(" ")
        is_right = secrets.compare_digest(given.strip().encode("latin-1"), token.encode())
        if scheme.lower() != "bearer" or not is_right:
            raise UnknownCallerError("bad-token", Message("operator.metrics-token"))
        metrics.sample(context)
        return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)

    return router
