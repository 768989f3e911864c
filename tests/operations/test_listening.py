"""LISTEN works with every URL that the writer accepts, and says so when it does not."""

import asyncio
from contextlib import asynccontextmanager

import httpx
import psycopg
import pytest

from ginrummy.store.db.engines import connect, parse_url, writing
from ginrummy.store.db.listener import Listener
from ginrummy.store.db.notify import notify
from tests.operations.servers import METRICS_TOKEN, PATIENCE_SECONDS, scrape, wait_for
from tests.support.postgres import free_port

LISTENERS = "FROM pg_stat_activity WHERE datname = %s AND query IN ('LISTEN ginrummy', 'SELECT 1')"


@pytest.fixture(scope="module")
def guarded_role(postgres):
    """A role whose password is really checked."""
    rules = postgres.folder / "data" / "pg_hba.conf"
    rules.write_text("host all guarded 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
    with psycopg.connect(postgres.new_database(), autocommit=True) as connection:
        connection.execute("CREATE ROLE guarded LOGIN PASSWORD 'open sesame+@/%é'")
        connection.execute("SELECT pg_reload_conf()")


@asynccontextmanager
async def listening(engine):
    heard = asyncio.Queue()
    task = asyncio.create_task(Listener(engine, "here").run(lambda *notice: heard.put_nowait(notice)))
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            yield heard
    finally:
        task.cancel()
        await asyncio.wait([task])
        engine.dispose()


@pytest.mark.anyio
@pytest.mark.usefixtures("guarded_role")
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://guarded:open%20sesame+%40%2F%25%C3%A9@127.0.0.1:{port}/postgres",
        "postgres://guarded@127.0.0.1:{port}/postgres?password=open+sesame%2B%40%2F%25%C3%A9",
        "postgresql://room@127.0.0.1:{port}/postgres?options=-c%20statement_timeout%3D60s",
        "postgresql://room@/postgres?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgresql://room@/postgres?host=127.0.0.1,127.0.0.1&port={closed},{port}",
        "postgresql+psycopg://room@/postgres?host={folder}&port={port}",
    ],
)
async def test_the_listener_hears_through_any_url_that_the_writer_accepts(postgres, url):
    engine = connect(parse_url(url.format(port=postgres.port, closed=free_port(), folder=postgres.folder)))
    async with listening(engine) as heard:
        assert await heard.get() == (None, True)
        with writing(engine) as connection:
            notify(connection, ["a-table"])
        assert await heard.get() == ("a-table", False)


def test_hosts_and_ports_that_do_not_pair_up_are_refused(run):
    ran = run("audit", "--database", "postgresql://room@/gin?host=127.0.0.1,127.0.0.1&port=1,2,3")
    assert (ran.status, "hosts and ports cannot be read" in ran.err) == (2, True)


def test_a_listener_that_is_down_shows_in_the_log_the_health_and_the_metrics(serve, postgresql_url):
    room = serve(postgresql_url, metrics_token=METRICS_TOKEN).ready()
    address, _, name = postgresql_url.rpartition("/")

    def reported():
        health = httpx.get(f"{room.url}/healthz", trust_env=False, timeout=PATIENCE_SECONDS).json()
        return health.get("listener"), scrape(room.url)["ginrummy_processes_without_listener"]

    with psycopg.connect(f"{address}/postgres", autocommit=True) as admin:
        wait_for(lambda: admin.execute(f"SELECT pid {LISTENERS}", [name]).fetchall())
        assert reported() == (None, 0)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(f"SELECT pg_terminate_backend(pid) {LISTENERS}", [name])
        assert "connection" in wait_for(lambda: room.logged("The listener is down"))[0]["reason"]
        assert reported() == ("down", 1)
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    wait_for(lambda: room.logged("The listener is back"))
    assert reported() == (None, 0)
    room.process.terminate()
    assert room.ended() == 0
    assert {entry["event"] for entry in room.logged() if entry["level"] == "error"} == {
        "The listener is down"
    }
