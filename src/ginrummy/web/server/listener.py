"""The port that the room listens on, and the addresses at which people reach it."""

import errno
import ipaddress
import os
import socket

import ifaddr

from ginrummy.errors import GinError


def bind(host: str, port: int) -> socket.socket:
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


def addresses(listener: socket.socket) -> tuple[str, str | None]:
    """The address for this machine, and any for other devices."""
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
