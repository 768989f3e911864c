"""Records of games that a round's time limit or an organiser ended."""

import json

import pytest

from tests.rules.records import proved_record, short_record


def ended(record, reason, seat=None):
    return json.dumps(record | {"end": {"reason": reason, "seat": seat}})


def test_replay_says_that_a_table_was_closed_and_returns_the_stakes(run):
    record = ended(short_record(), "closed")
    (answer,) = run("replay", "-", "--json", stdin=record).json
    assert answer["result"] == {"winner": None, "totals": [88, 0], "payout": [1000, 1000], "rake": 0}
    assert "The table was closed, so nobody wins." in run("replay", "-", stdin=record).out


def test_replay_says_that_time_ran_out_and_who_led(run):
    record = short_record()
    del record["deals"][1]
    assert "Time ran out. Seat 0 wins." in run("replay", "-", stdin=ended(record, "time")).out


@pytest.mark.parametrize("reason", ["time", "closed"])
def test_such_a_record_verifies(run, reason):
    assert run("verify", "-", stdin=ended(proved_record(), reason)).status == 0


@pytest.mark.parametrize(
    ("reason", "seat", "cause"),
    [("time", None, "only once a deal has been finished"), ("closed", 0, "null"), ("resign", None, "seat")],
)
def test_an_ending_that_cannot_be_is_refused(run, reason, seat, cause):
    ran = run("replay", "-", stdin=ended(short_record(), reason, seat))
    assert (ran.status, cause in " ".join(ran.err.lower().split())) == (2, True)
