"""The operator's pages, held to the code: the nginx configuration runs, and the limits are the real ones."""

import json
import os
import re
import shutil
import ssl
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from ginrummy.settings import Settings
from ginrummy.web.app import create_app
from ginrummy.web.limits import Rate
from ginrummy.web.server.metrics import Metrics
from tests.operations.playing import hear
from tests.operations.servers import PATIENCE_SECONDS, status_of, wait_for
from tests.support.dealing import plain_move
from tests.support.manual import blocks, page
from tests.support.missing import skip_or_fail
from tests.support.postgres import free_port

# Linux answers at every 127 address, so a player can come from one that is not the proxy's.
PLAYER_ADDRESS = "127.0.0.7" if sys.platform == "linux" else "127.0.0.1"


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or skip_or_fail(f"This test needs {name}: apt-get install {name}.")


@pytest.fixture
def proxied(serve, sqlite_url, tmp_path):
    """A room, and the HTTPS and HTTP addresses of an nginx that runs the manual's configuration."""
    nginx, openssl = program("nginx"), program("openssl")
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=room -keyout privkey.pem"
    )
    request += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([openssl, *request.split()], cwd=tmp_path, check=True, capture_output=True)
    room = serve(sqlite_url, log_level="debug").ready()
    secure, plain = (f"127.0.0.1:{free_port()}" for _ in range(2))
    (site,) = blocks(page("hosting"), "nginx")
    for theirs, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{room.port}",
        "listen 443": f"listen {secure}",
        "listen 80": f"listen {plain}",
        "/etc/letsencrypt/live/gin.example.org": str(tmp_path),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    folders = (
        f"{each}_temp_path {tmp_path};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    whole = f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {" ".join(folders)} {site} }}"""
    (tmp_path / "nginx.conf").write_text(whole)
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        try:
            wait_for(lambda: proxy.poll() is not None or status_of(f"https://{secure}/healthz") == 200)
            yield room, f"https://{secure}", f"http://{plain}"
        finally:
            proxy.kill()


def test_a_game_through_nginx_with_https(proxied, tmp_path):
    room, url, plain_url = proxied
    tls = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    transport = httpx.HTTPTransport(verify=tls, local_address=PLAYER_ADDRESS)
    headers = {"Origin": url, "X-Forwarded-For": "127.0.0.99"}
    with httpx.Client(
        base_url=url, transport=transport, headers=headers, timeout=PATIENCE_SECONDS
    ) as browser:
        assert browser.get(f"{plain_url}/lobby").headers["Location"] == "https://gin.example.org/lobby"
        cookie = browser.post("/api/v1/guests").headers["Set-Cookie"]
        assert "; Secure" in cookie
        assert browser.get("/").status_code == 200
        assert browser.post("/api/v1/tables", headers={"Origin": "https://127.0.0.1:1"}).status_code == 403
        table = browser.post("/api/v1/tables", json={"opponent": "bot:club", "terms": {"target": 1}}).json()
    with connect(
        f"{url.replace('https', 'wss')}/api/v1/tables/{table['id']}/live",
        ssl=tls,
        origin=url,
        additional_headers={"Cookie": cookie.partition(";")[0]},
        source_address=(PLAYER_ADDRESS, 0),
        proxy=None,
    ) as socket:
        while not (table := hear(socket))["result"]:
            if table["view"]["legal"]:
                socket.send(json.dumps({"seq": table["seq"], "move": plain_move(table)}))
    wait_for(lambda: room.logged("Game finished"))
    visits = [entry for entry in room.logged() if "client" in entry and entry.get("route") != "/healthz"]
    assert {(entry["event"], entry["client"]) for entry in visits} == {
        ("Request", PLAYER_ADDRESS),
        ("Socket", PLAYER_ADDRESS),
    }


def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(serve, sqlite_url):
    room = serve(sqlite_url, log_level="debug", trusted_proxies="127.0.0.50").ready()
    headers = {"X-Forwarded-For": "127.0.0.99", "X-Forwarded-Proto": "https"}
    reply = httpx.post(
        f"{room.url}/api/v1/guests", headers=headers, trust_env=False, timeout=PATIENCE_SECONDS
    )
    assert "Secure" not in reply.headers["Set-Cookie"]
    wait_for(lambda: "/guests" in room.output)
    assert {entry["client"] for entry in room.logged("Request")} == {"127.0.0.1"}


def test_every_rate_limit_is_listed():
    create_app(Settings())
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("ginrummy.")]
    rates = {value for module in modules for value in vars(module).values() if isinstance(value, Rate)}
    seconds = {"second": 1, "minute": 60, "hour": 3600}
    listed = re.findall(r"^\| (.+?) \| (\d+) in (\d+) (second|minute|hour)", page("limits"), re.MULTILINE)
    assert {str(rate.refusal(7)) for rate in rates} == {
        f"Too many {what}: the limit is {most} in {int(span) * seconds[unit]} seconds. Try again in 7 s."
        for what, most, span, unit in listed
    }


def test_every_metric_is_listed():
    names = re.findall(r"# TYPE ginrummy_(\w+)", Metrics().exposition().decode())
    assert len(names) > 10
    manual = page("monitoring")
    assert [name for name in names if f"`{name}`" not in manual and not name.endswith("_created")] == []
