"""The log and the metrics."""

import json
import logging
import re
import sys

import httpx
import pytest

from ginrummy.web.server.logs import JsonLines, TextLines
from tests.operations.playing import hear, seat_two
from tests.operations.servers import METRICS_TOKEN, scrape
from tests.support.serving import Client, play_out, running_room

PASSWORD = "open sesame please"
TOKEN = "-Zk3" + "x" * 38 + "_"


def written(formatter, logger, message, error=None):
    try:
        if error:
            raise RuntimeError("while holding 9S") from error
    except RuntimeError:
        failure = sys.exc_info()
    record = logging.LogRecord(logger, logging.ERROR, __file__, 1, message, (), error and failure)
    return formatter().format(record)


def test_the_fullest_log_holds_no_token_password_card_or_invitation(serve, postgresql_url):
    database = postgresql_url.replace("room@", "room:swordfish@")
    server = serve(database, log_level="debug", metrics_token=METRICS_TOKEN).ready()
    guest, other = Client(server.url), Client(server.url)
    member = Client(server.url, guest.ok("POST", "/register", name="North", password=PASSWORD)["token"])
    table_id = seat_two(member, other, opponent="invite")
    with member.socket(f"/tables/{table_id}/live") as socket:
        socket.send('{"seq": 0, "move": "discard 7H"}')
        hear(socket, lambda message: "error" in message)
        play_out(table_id, member, other)
    member.get(f"/nowhere/{table_id}?password={PASSWORD}")
    scrape(server.url)
    server.process.terminate()
    assert server.ended() == 0

    secrets = (guest.token, member.token, other.token, METRICS_TOKEN, PASSWORD, "swordfish", table_id)
    assert [secret for secret in secrets if secret in server.output] == []
    (finished,) = server.logged("Game finished")
    assert finished.pop("table") == table_id[:6]
    assert not re.search(r"\b[2-9ATJQK][CDHS]\b", server.output.replace(table_id[:6], ""))
    assert "[hidden]" not in server.output
    requests = {(entry["method"], entry["route"], entry["status"]) for entry in server.logged("Request")}
    assert {("POST", "/api/v1/tables/{table_id}/moves", 200), ("GET", "none", 404)} <= requests


@pytest.mark.parametrize("formatter", [JsonLines, TextLines])
def test_a_failure_is_logged_by_its_kind_and_place_and_never_its_words(formatter):
    line = written(formatter, "uvicorn.error", "It broke", KeyError(f"seven of hearts, {PASSWORD}"))
    assert all(
        part in line for part in ("raised KeyError", "raised RuntimeError", "test_watching:", "in written")
    )
    assert not any(part in line for part in ("hearts", "sesame", "9S"))


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (f"Bearer {TOKEN} held 7H, TS", "Bearer [hidden] held [hidden], [hidden]"),
        ("postgresql://ann:p@ss@db/gin?password=x&a=b", "postgresql://[hidden]@db/gin?password=[hidden]&a=b"),
        (
            "Task exception was never retrieved\nfuture: <ValueError('x')>",
            "Task exception was never retrieved",
        ),
    ],
)
def test_what_a_library_quotes_is_hidden(said, kept):
    assert json.loads(written(JsonLines, "asyncio", said))["event"] == kept


@pytest.mark.parametrize("formatter", [JsonLines, TextLines])
def test_text_cannot_forge_a_line(formatter):
    record = logging.makeLogRecord(
        {"name": "ginrummy", "levelname": "INFO", "msg": "a\nb\x1b[2J", "client": "c\nd"}
    )
    assert formatter().format(record).isprintable()


def test_there_are_no_metrics_by_default(sqlite_url):
    with running_room(sqlite_url) as url:
        assert httpx.get(f"{url}/metrics", trust_env=False).status_code == 404


def test_metrics_need_their_token_and_count_what_happened(sqlite_url):
    with running_room(sqlite_url, {"metrics_token": METRICS_TOKEN}) as url:
        players = Client(url), Client(url)
        for wrong in (b"", b"Bearer \xe9", f"Bearer {players[0].token}", f"Basic {METRICS_TOKEN}"):
            assert players[0].get(f"{url}/metrics", headers={"Authorization": wrong}).status_code == 401
        table_id = seat_two(*players)
        table = play_out(table_id, *players)
        with players[0].socket(f"/tables/{table_id}/live") as socket:
            hear(socket)
            found = scrape(url)
    assert found["ginrummy_commit_seconds_count"] == table["seq"] + 1
    assert found['ginrummy_games_finished_total{game="match"}'] == 1
    assert found['ginrummy_requests_total{method="POST",route="/api/v1/guests",status="200"}'] == 2
    assert found['ginrummy_requests_total{method="GET",route="/metrics",status="401"}'] == 4
    assert [found[f"ginrummy_{name}"] for name in ("sockets", "tables_in_memory", "processes")] == [1, 1, 1]
    assert table_id not in str(found)
