"""Running the room under uvicorn, having first checked whatever commonly stops one from starting."""

import signal
import sys
import threading
import warnings
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import (
    asynccontextmanager,
    closing,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI
from pydantic.warnings import UnsupportedFieldAttributeWarning

from ginrummy.accounts.links import FIRST_ORGANISER
from ginrummy.errors import GinError
from ginrummy.messages import Message
from ginrummy.room.runtime.precompile import precompile_bots, precompile_referee
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.settings import Settings
from ginrummy.store.club.organisers import first_organiser_secret
from ginrummy.store.db.engines import parse_url, sqlite_path, writing
from ginrummy.store.db.opening import connected, lock_for_serving, open_engine, prepare_file
from ginrummy.web.app import create_app
from ginrummy.web.limits import MAX_FRAME_BYTES
from ginrummy.web.server.garbage import collecting_garbage
from ginrummy.web.server.listener import addresses, bind
from ginrummy.web.server.logs import logging_config
from ginrummy.web.server.metrics import shared_between_workers
from ginrummy.web.server.proxies import require_addresses
from ginrummy.web.server.workers import stop_with_supervisor, supervise

_PING_SECONDS = 10
_STOP_WITHIN_SECONDS = 10
# A worker that is silent for this long is replaced. On a small machine, merely starting takes a while.
_WORKER_SILENCE_SECONDS = 60
_MAX_OPEN_FILES = 65_536
# A commit needs the GIL back several times, and by default would wait up to 5 ms for each.
_GIL_WAIT_SECONDS = 0.0005
# The load benchmark gives its relay the same.
SOCKET_OPTIONS: dict[str, Any] = {
    "ws": "websockets-sansio",
    "ws_per_message_deflate": False,
    "ws_max_size": MAX_FRAME_BYTES,
    "ws_ping_interval": _PING_SECONDS,
    "ws_ping_timeout": _PING_SECONDS,
}


def serve(settings: Settings, announce: Callable[[str, str | None, str | None], None]) -> None:
    """Serve until told to stop.

    `announce` gets this machine's address, any for other devices, and any link for the first organiser.
    """
    require_addresses(settings.trusted_proxies)
    _allow_many_sockets()
    with closing(bind(settings.host, settings.port)) as listener, _holding_database(settings):
        own_url, shared_url = addresses(listener)
        organiser_link = _first_organiser_link(settings, settings.public_url or shared_url or own_url)
        precompile_referee()
        config = uvicorn.Config(
            partial(_worker_app, settings, shared_url),
            factory=True,
            workers=settings.workers,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=_STOP_WITHIN_SECONDS,
            server_header=False,
            timeout_worker_healthcheck=_WORKER_SILENCE_SECONDS,
            log_config=logging_config(settings),
            access_log=False,
            **SOCKET_OPTIONS,
        )
        # Listening early makes a browser wait for the room to start, rather than be refused.
        listener.listen(config.backlog)
        # After a clean stop uvicorn raises the signal again. Treat SIGTERM like Ctrl-C, to exit quietly.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            announce(own_url, settings.public_url or shared_url, organiser_link)
            if settings.workers > 1:
                with shared_between_workers() if settings.metrics_token else nullcontext():
                    supervise(config, listener)
            else:
                uvicorn.Server(config).run(sockets=[listener])


def _first_organiser_link(settings: Settings, room_url: str) -> str | None:
    """Made here, before any worker starts, so that there is one however many there are."""
    with connected(settings.database, "write", create=False) as engine, writing(engine) as connection:
        secret = first_organiser_secret(connection, wall_clock_ms())
    return secret and FIRST_ORGANISER.address(room_url.rstrip("/"), secret)


def _worker_app(settings: Settings, shared_url: str | None) -> FastAPI:
    if settings.workers > 1:
        stop_with_supervisor()
    precompile_referee()
    app = create_app(settings)
    app.state.public_url = settings.public_url or shared_url
    sys.setswitchinterval(_GIL_WAIT_SECONDS)
    for lifespan in (collecting_garbage, _precompiling_bots):
        app.include_router(APIRouter(lifespan=lifespan))
    return app


@asynccontextmanager
async def _precompiling_bots(_app: FastAPI) -> AsyncIterator[None]:
    """Starts after the room is up, since compiling holds the GIL and would slow the start greatly."""
    # FastAPI hides this while it builds a route, but Numba swaps the filters too, from the other thread.
    warnings.filterwarnings("ignore", category=UnsupportedFieldAttributeWarning)
    threading.Thread(target=precompile_bots, name="warm-up", daemon=True).start()
    yield


@contextmanager
def _holding_database(settings: Settings) -> Iterator[None]:
    """SQLite cannot tell one process of another's moves, so exactly one may serve a file."""
    path = sqlite_path(parse_url(settings.database))
    if path and settings.workers > 1:
        raise GinError("sqlite-workers", Message("operator.serve.sqlite-workers"))
    if path:
        prepare_file(path, create=True)
    # The lock comes first, so that a newer version never migrates the database under a running room.
    with lock_for_serving(path) if path else nullcontext():
        open_engine(settings.database).dispose()
        yield


def _allow_many_sockets() -> None:
    """Many systems start a program with room for 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        allowed, limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MAX_OPEN_FILES if limit == resource.RLIM_INFINITY else limit
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), limit))
