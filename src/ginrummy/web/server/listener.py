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
        # An IPv6 address is often copied from a URL, with its brackets.
        found = socket.getaddrinfo(host.removeprefix("[").removesuffix("]"), port, type=socket.SOCK_STREAM)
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
    """The address for this machine, and any for other devices. A socket serves IPv4 or IPv6, never both."""
    host, port, *ipv6 = listener.getsockname()
    bound = ipaddress.ip_address(host)

    def url(address: object) -> str:
        return f"http://[{address}]:{port}" if ipv6 else f"http://{address}:{port}"

    if bound.is_unspecified:
        shared = _network_address(bound.version)
        return url("::1" if ipv6 else "127.0.0.1"), url(shared) if shared else None
    if ipv6 and bound.is_link_local:
        # It needs the number of an interface, which differs on each device.
        return url(f"{host}%25{ipv6[1]}"), None
    return url(host), None if bound.is_loopback else url(host)


def _network_address(version: int) -> str | None:
    """This machine's LAN address. Prefers 192.168, as home routers use, and avoids 172, as containers do."""
    ips = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    found = [ipaddress.ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips]
    usable = [str(ip) for ip in found if ip.version == version and not (ip.is_loopback or ip.is_link_local)]
    return min(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")), default=None)
