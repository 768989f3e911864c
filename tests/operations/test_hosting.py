"""The recipes for the internet, run as they are written: nginx, Caddy and the Compose file."""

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
from tests.operations.playing import hear
from tests.operations.servers import PATIENCE_SECONDS, status_of, wait_for
from tests.support.dealing import plain_move
from tests.support.manual import DOCS, blocks, page
from tests.support.missing import skip_or_fail
from tests.support.postgres import free_port

DEPLOY = DOCS.parent / "deploy"
# Linux answers at every 127 address, so a player can come from one that is not the proxy's.
PLAYER_ADDRESS = "127.0.0.7" if sys.platform == "linux" else "127.0.0.1"


def program(name):
    found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    return found or skip_or_fail(f"This test needs {name}: apt-get install {name}.")


def replaced(text, changes):
    for theirs, ours in changes.items():
        assert theirs in text
        text = text.replace(theirs, ours)
    return text


def nginx(folder, upstream, secure, plain):
    """The command that runs the manual's configuration, and the certificate to trust."""
    openssl = program("openssl")
    request = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=room -keyout privkey.pem"
    )
    request += " -out fullchain.pem -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([openssl, *request.split()], cwd=folder, check=True, capture_output=True)
    (site,) = blocks(page("hosting"), "nginx")
    changes = {
        "127.0.0.1:8000": upstream,
        "listen 443": f"listen 127.0.0.1:{secure}",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "https://gin.example.org": f"https://127.0.0.1:{secure}",
        "/etc/letsencrypt/live/gin.example.org": str(folder),
    }
    site = replaced(site, changes)
    folders = (f"{each}_temp_path {folder};" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"""daemon off; master_process off; pid nginx.pid; events {{}}
        http {{ access_log off; {" ".join(folders)} {site} }}"""
    (folder / "nginx.conf").write_text(whole)
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder / "fullchain.pem"


def caddy_serving(site, folder, secure, plain):
    """For a loopback address, Caddy makes a certificate itself and calls nobody."""
    options = ["admin off", "skip_install_trust", "default_bind 127.0.0.1", f"storage file_system {folder}"]
    options += [f"https_port {secure}", f"http_port {plain}"]
    (folder / "Caddyfile").write_text("\n".join(["{", *options, "}", site]))
    return [
        program("caddy"),
        "run",
        "--config",
        folder / "Caddyfile",
    ], folder / "pki/authorities/local/root.crt"


def caddy(folder, upstream, secure, plain):
    (site,) = blocks(page("hosting"), "caddyfile")
    site = replaced(site, {"127.0.0.1:8000": upstream, "gin.example.org": "127.0.0.1"})
    return caddy_serving(site, folder, secure, plain)


def composed_caddy(folder, upstream, secure, plain):
    site = replaced((DEPLOY / "Caddyfile").read_text(), {"room:8000": upstream, "{$DOMAIN}": "127.0.0.1"})
    return caddy_serving(site, folder, secure, plain)


@pytest.fixture(
    params=[(nginx, "127.0.0.1"), (caddy, "127.0.0.1"), (composed_caddy, "*")], ids=lambda p: p[0].__name__
)
def proxied(request, serve, sqlite_url, tmp_path):
    """A room, the HTTPS and HTTP addresses of a proxy in front of it, and the proxy's certificate."""
    configure, trusted = request.param
    room = serve(sqlite_url, log_level="debug", trusted_proxies=trusted).ready()
    secure, plain = free_port(), free_port()
    command, certificate = configure(tmp_path, f"127.0.0.1:{room.port}", secure, plain)
    url = f"https://127.0.0.1:{secure}"
    with subprocess.Popen(command, env={"HOME": str(tmp_path)}) as proxy:
        try:
            wait_for(lambda: proxy.poll() is not None or status_of(f"{url}/healthz") == 200)
            yield room, url, f"http://127.0.0.1:{plain}", certificate
        finally:
            proxy.kill()


def test_a_game_through_a_proxy_with_https(proxied):
    room, url, plain_url, certificate = proxied
    tls = ssl.create_default_context(cafile=certificate)
    transport = httpx.HTTPTransport(verify=tls, local_address=PLAYER_ADDRESS)
    headers = {"Origin": url, "X-Forwarded-For": "127.0.0.99"}
    with httpx.Client(
        base_url=url, transport=transport, headers=headers, timeout=PATIENCE_SECONDS
    ) as browser:
        moved = httpx.URL(browser.get(f"{plain_url}/lobby").headers["Location"])
        assert (moved.scheme, moved.path) == ("https", "/lobby")
        cookie = browser.post("/api/v1/guests").headers["Set-Cookie"]
        assert "; Secure" in cookie
        assert "max-age" in browser.get("/").raise_for_status().headers["Strict-Transport-Security"]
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


def compose_config(env_file, text):
    env_file.write_text(text)
    command = [program("docker-compose"), "--env-file", env_file, "config"]
    return subprocess.run(command, cwd=DEPLOY, env={}, capture_output=True, text=True)


def test_the_compose_file_needs_only_the_rooms_name_and_publishes_only_caddy(tmp_path):
    assert "DOMAIN=" in compose_config(tmp_path / ".env", "").stderr
    checked = compose_config(tmp_path / ".env", "DOMAIN=gin.example.org\n")
    assert checked.returncode == 0, checked.stderr
    assert "GINRUMMY_PUBLIC_URL: https://gin.example.org" in checked.stdout
    assert set(re.findall(r"published: \D?(\d+)", checked.stdout)) == {"80", "443"}


def test_the_containers_name_real_settings_and_files():
    steps = (DEPLOY / "Containerfile").read_text()
    names = re.findall(r"GINRUMMY_(\w+)", steps + (DEPLOY / "compose.yaml").read_text())
    assert {name.lower() for name in names} <= Settings.model_fields.keys()
    copied = [name for line in re.findall(r"^COPY (.+) \S+$", steps, re.MULTILINE) for name in line.split()]
    assert copied
    assert [name for name in copied if not (DOCS.parent / name).exists()] == []
