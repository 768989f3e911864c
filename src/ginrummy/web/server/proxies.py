"""Checking `trusted_proxies`. Uvicorn takes any word there, and silently never matches it."""

from ipaddress import ip_interface, ip_network

from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message


def require_addresses(trusted_proxies: str) -> None:
    """Only `serve` asks this, so that a mistake here never stops a nightly backup."""
    if trusted_proxies == "*":
        return
    for entry in filter(None, map(str.strip, trusted_proxies.split(","))):
        try:
            ip_network(entry)
        except ValueError:
            raise MalformedError("bad-setting", _explain(entry)) from None


def _explain(entry: str) -> Message:
    try:
        network = ip_interface(entry).network
    except ValueError:
        # A URL's user and password are not repeated.
        return Message("operator.setting.proxy-address", found=quote(entry.rpartition("@")[2]))
    return Message("operator.setting.proxy-network", found=quote(entry), network=str(network))
