"""The port that the room listens on, and the addresses at which people reach it."""

import errno
import ipaddress
import os
import socket

import ifaddr

from ginrummy.errors import GinError
from ginrummy.messages import Message


def bind(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = Message("operator.serve.port-in-use", port=port)
        elif number and number > 0:
            message = Message("operator.serve.cannot-listen", host=host, port=port, cause=os.strerror(number))
        else:
            message = Message("operator.serve.no-such-host", host=host, port=port)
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
    """This machine's LAN address. Prefers 192.168, as home routers use, and avoids 172, as containers do."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    usable.sort(key=lambda address: (not address.startswith("192.168."), address.startswith("172.")))
    return usable[0] if usable else socket.gethostname()
