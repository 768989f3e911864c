"""Running the room under uvicorn, having first checked whatever commonly stops one from starting."""

import errno
import ipaddress
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

import ifaddr
import uvicorn
from fastapi import FastAPI
from filelock import FileLock, Timeout
from uvicorn.supervisors import Multiprocess

from ginrummy.errors import GinError
from ginrummy.room.warming import warm_up_bots, warm_up_referee
from ginrummy.settings import Settings
from ginrummy.store.engines import parse_url, sqlite_path
from ginrummy.store.opening import open_engine
from ginrummy.web.app import create_app
from ginrummy.web.limits import LARGEST_FRAME_BYTES

_PING_SECONDS = 10
_STOP_WITHIN_SECONDS = 10


def serve(settings: Settings, announce: Callable[[str, str | None], None]) -> None:
    """Serve until told to stop. `announce` gets this machine's address, and any for other devices."""
    with closing(_bind(settings.host, settings.port)) as listener, _holding_database(settings):
        own_url, shared_url = _addresses(listener)
        warm_up_referee()
        config = uvicorn.Config(
            partial(_worker_app, settings, shared_url),
            factory=True,
            workers=settings.workers,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=LARGEST_FRAME_BYTES,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            forwarded_allow_ips=settings.trusted_proxies,
            timeout_graceful_shutdown=_STOP_WITHIN_SECONDS,
            server_header=False,
            log_level="warning",
        )
        # From here a browser's connection waits its turn rather than failing.
        listener.listen(config.backlog)
        announce(own_url, settings.public_url or shared_url)
        with suppress(KeyboardInterrupt):
            if settings.workers > 1:
                Multiprocess(config, sockets=[listener]).run()
            else:
                uvicorn.Server(config).run(sockets=[listener])


def _worker_app(settings: Settings, shared_url: str | None) -> FastAPI:
    warm_up_referee()
    app = create_app(settings)
    app.state.public_url = settings.public_url or shared_url
    threading.Thread(target=warm_up_bots, name="warm-up", daemon=True).start()
    return app


def _bind(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = (
                f"Port {port} is already in use: stop the program that has it, or choose another with --port."
            )
        else:
            reason = os.strerror(number) if number and number > 0 else "no such host"
            message = f"Cannot listen on {host}, port {port} ({reason}): check --host and --port."
        raise GinError("cannot-listen", message) from None


@contextmanager
def _holding_database(settings: Settings) -> Iterator[None]:
    """SQLite cannot tell one process of another's moves, so exactly one may serve a file."""
    path = sqlite_path(parse_url(settings.database))
    if path and settings.workers > 1:
        message = "Several workers need PostgreSQL, since SQLite cannot tell one process of another's moves."
        raise GinError("sqlite-workers", message)
    open_engine(settings.database).dispose()
    if path is None:
        yield
        return
    try:
        held = FileLock(f"{path}.lock").acquire(blocking=False)
    except Timeout:
        message = f"Another room is already serving {path}: stop it, or choose another with --database."
        raise GinError("database-in-use", message) from None
    with held:
        yield


def _addresses(listener: socket.socket) -> tuple[str, str | None]:
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)

    def url(address: str) -> str:
        return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"

    if not bound.is_unspecified:
        return url(host), None if bound.is_loopback else url(host)
    return url("127.0.0.1" if bound.version == 4 else "::1"), url(_network_address())


def _network_address() -> str:
    """This machine's address on its own network. Home routers mostly hand out 192.168, and containers 172."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    usable.sort(key=lambda address: (not address.startswith("192.168."), address.startswith("172.")))
    return usable[0] if usable else socket.gethostname()
