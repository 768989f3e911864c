"""Other people's bots, at their worst."""

import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from ginrummy import Terms
from ginrummy.bots.arena import play_match

ONE_DEAL = Terms(game="first-to-knock")
EXAMPLE = Path(__file__).parents[2] / "examples" / "bot.py"
# Starts a child, and notes both process ids in the file that its argument names.
WITH_A_CHILD = """
import os, subprocess, sys, time
child = subprocess.Popen(["sleep", "600"], stdout=subprocess.DEVNULL)
with open(sys.argv[1], "a") as file:
    print(os.getpid(), child.pid, file=file)
"""


def program(source, *arguments):
    return "cmd:" + shlex.join([sys.executable, "-S", "-c", source, *map(str, arguments)])


def match(player, games=2, timeout_seconds=60):
    return play_match(player, "simple", games=games, seed=1, terms=ONE_DEAL, timeout_seconds=timeout_seconds)


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def are_gone(pids):
    """A process that has ended but has no parent left to collect it counts as gone."""
    listing = ["ps", "-o", "stat=", "-p", ",".join(pids.read_text().split())]
    states = subprocess.run(listing, capture_output=True, text=True, check=False).stdout.split()
    return all(state.startswith("Z") for state in states)


def test_the_example_bot_plays_whole_games_and_is_the_one_in_the_manual():
    report = play_match(f"cmd:{shlex.join([sys.executable, str(EXAMPLE)])}", "beginner", games=4, seed=1)
    assert (report.forfeits, sum(report.wins)) == ([0, 0], 4)
    assert len(EXAMPLE.read_text().splitlines()) <= 20
    assert EXAMPLE.read_text() in (EXAMPLE.parents[1] / "docs" / "arena.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("raise SystemExit(3)", ("exited with status 3", "closed its output")),
        ("input(); print('banana')", "answered “banana”, which is not a move"),
        ("input(); print('big-gin')", "played “big-gin”, which is illegal"),
        ("import os; os.write(1, b'\\xff\\x00\\n')", "answered"),
        ("import os\nwhile True: os.write(1, b'x' * 4096)", "answered"),
        ("import os, time; os.close(1); time.sleep(600)", "closed its output"),
    ],
)
def test_a_program_that_goes_wrong_forfeits_with_the_reason(source, reason):
    report = match(program(source))
    assert (report.wins, report.forfeits) == ([0, 2], [2, 0])
    assert all(each.reason.startswith(reason) and len(each.reason) < 200 for each in report.first_forfeits)


def test_a_program_that_hangs_forfeits_and_leaves_no_process(tmp_path):
    pids = tmp_path / "pids"
    hangs = 'sleep 600 & echo $$ $! >> "$0"; echo pass; wait'
    report = match("cmd:" + shlex.join(["sh", "-c", hangs, str(pids)]), games=1, timeout_seconds=1)
    assert report.first_forfeits[0].reason == "gave no move in 1 second."
    wait_for(lambda: are_gone(pids))


def test_a_crash_costs_one_game_and_takes_its_children_with_it(tmp_path):
    pids = tmp_path / "pids"
    source = WITH_A_CHILD + (
        "if len(open(sys.argv[1]).readlines()) == 1: sys.exit(1)\n"
        "import json\n"
        "for line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"
    )
    assert match(program(source, pids), games=4).forfeits == [1, 0]
    assert len(pids.read_text().split()) == 4
    wait_for(lambda: are_gone(pids))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_arena_stops_its_programs(tmp_path, ending):
    pids = tmp_path / "pids"
    player = program(WITH_A_CHILD + "time.sleep(600)", pids)
    # A background job inherits a deaf ear to Ctrl-C.
    script = "import signal as s, ginrummy.cli.app as app; s.signal(2, s.default_int_handler); app.main()"
    command = [sys.executable, "-c", script, "arena", player, "simple", "--games", "2", "--timeout", "600"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as arena:
        wait_for(lambda: pids.exists() and pids.read_text())
        os.kill(arena.pid, ending)
        assert "Traceback" not in arena.communicate(timeout=120)[1]
    assert arena.returncode == 128 + ending
    wait_for(lambda: are_gone(pids))


class Acts:
    def __init__(self, choose):
        self.choose = choose


@pytest.mark.parametrize(
    ("choose", "reason"),
    [
        (lambda view: 1 / 0, "raised ZeroDivisionError"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: None, "answered “None”, which is not a move"),
    ],
)
def test_an_object_that_goes_wrong_forfeits_with_the_reason(choose, reason):
    report = match(Acts(choose))
    assert report.forfeits == [2, 0]
    assert report.first_forfeits[0].reason.startswith(reason)


def test_an_object_that_hangs_forfeits():
    released = threading.Event()
    report = match(Acts(lambda view: released.wait()), timeout_seconds=0.05)
    released.set()
    assert report.forfeits == [2, 0]
    assert report.first_forfeits[1].reason == "gave no move in 0.05 seconds."
