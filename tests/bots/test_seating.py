import os
import subprocess
import sys
from pathlib import Path

from tests.players.people import PASSWORD, member
from tests.support.serving import running_room

SEAT = Path(__file__).parents[2] / "examples" / "seat.py"


def test_the_example_seats_a_bot_with_an_api_token(sqlite_url):
    with running_room(sqlite_url) as url:
        host, guest = member(url, "Ada"), member(url, "Bea")
        table = host.open("invite", terms={"target": 1})
        seated = []
        for player in (guest, host):
            token = player.ok("POST", "/me/tokens", label="bot", password=PASSWORD)["token"]
            environment = os.environ | {"GINRUMMY_TOKEN": token, "no_proxy": "*"}
            command = [sys.executable, SEAT, url, table["id"]]
            seated.append(subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True))
        try:
            printed = [each.communicate(timeout=300)[0].strip() for each in seated]
        finally:
            for each in seated:
                each.kill()
        result = host.table(table["id"])["result"]
    assert printed == [str(result)] * 2
    assert max(result["totals"]) > 0
