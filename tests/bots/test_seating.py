import os
import subprocess
import sys
from pathlib import Path

from tests.players.people import PASSWORD, declared, member
from tests.support.serving import play_out, running_room

SEAT = Path(__file__).parents[2] / "examples" / "seat.py"
ACCEPT = SEAT.with_name("accept.py")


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


def test_the_example_plays_a_challenge_for_a_declared_bot_and_declines_a_stake(sqlite_url):
    with running_room(sqlite_url) as url:
        ann, bot = member(url, "Ann"), member(url, "Deep Knock")
        command = [sys.executable, ACCEPT, url]
        environment = os.environ | {"GINRUMMY_TOKEN": bot.token, "no_proxy": "*"}
        undeclared = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        assert (undeclared.returncode, "Declare it a bot" in undeclared.stderr) == (1, True)
        opponent = f"player:{declared(bot).id}"
        staked = ann.open(opponent, terms={"stake": 100})
        table = ann.open(opponent, terms={"game": "first-to-knock"})
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as program:
            try:
                finished = play_out(table["id"], ann)
            finally:
                program.kill()
        assert (finished["end"], max(finished["result"]["totals"]) > 0) == (None, True)
        assert ann.table(staked["id"])["offer"]["outcome"] == "declined"
