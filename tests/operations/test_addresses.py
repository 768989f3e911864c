"""The addresses that a room prints are ones that it serves, and the proxies that it trusts can match."""

from types import SimpleNamespace

import pytest

from ginrummy.web.server.listener import addresses
from ginrummy.web.server.proxies import require_addresses
from tests.fixtures import kept_room

LOCAL = ["127.0.0.1", ("::1", 0, 0), "169.254.0.9", ("fe80::9", 0, 2)]
NETWORK = ["172.17.0.1", "192.168.1.5", ("fd00::5", 0, 0)]


@pytest.mark.parametrize(
    ("bound", "ips", "printed"),
    [
        (("0.0.0.0", 80), LOCAL + NETWORK, ("http://127.0.0.1:80", "http://192.168.1.5:80")),
        (("0.0.0.0", 80), LOCAL, ("http://127.0.0.1:80", None)),
        (("::", 80, 0, 0), LOCAL + NETWORK, ("http://[::1]:80", "http://[fd00::5]:80")),
        (("::", 80, 0, 0), [*LOCAL, "192.168.1.5"], ("http://[::1]:80", None)),
        (("::1", 80, 0, 0), NETWORK, ("http://[::1]:80", None)),
        (("fd00::5", 80, 0, 0), NETWORK, ("http://[fd00::5]:80", "http://[fd00::5]:80")),
        (("fe80::9", 80, 0, 2), LOCAL, ("http://[fe80::9%252]:80", None)),
    ],
)
def test_only_addresses_that_the_socket_serves_are_printed(monkeypatch, bound, ips, printed):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert addresses(SimpleNamespace(getsockname=lambda: bound)) == printed


@pytest.mark.parametrize(
    ("proxies", "named"),
    [
        ("localhost", "“localhost” is neither"),
        ("127.0.0.1, proxy.example.org", "“proxy.example.org” is neither"),
        ("127.0.0.1:8080", "“127.0.0.1:8080” is neither"),
        ("127.0.0.1 10.0.0.1", "commas between them"),
        ("127.0.0.1,*", "“*” is neither"),
        ("10.1.2.3/8", "write 10.0.0.0/8"),
    ],
)
def test_a_proxy_that_could_never_match_stops_the_room(run, monkeypatch, sqlite_url, proxies, named):
    monkeypatch.setenv("GINRUMMY_TRUSTED_PROXIES", proxies)
    ran = run("serve", "--port", 0, "--database", sqlite_url)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("trusted_proxies")
    assert named in ran.err


def test_such_a_proxy_does_not_stop_a_backup(run, monkeypatch, tmp_path):
    monkeypatch.setenv("GINRUMMY_TRUSTED_PROXIES", "localhost")
    assert run("backup", tmp_path, "--database", f"sqlite:///{kept_room(tmp_path / 'room.db')}").status == 0


@pytest.mark.parametrize("proxies", ["", "*", "127.0.0.1,::1", " 10.0.0.0/8 , fd00::/8,"])
def test_addresses_and_networks_are_accepted(proxies):
    assert require_addresses(proxies) is None
