"""`ginrummy review`."""

import json

import pytest

from ginrummy import to_record
from tests.coach.positions import GIN_ON_OFFER, played

RECORD = json.dumps(to_record(played(GIN_ON_OFFER, "take", "discard TC", "draw")))


def test_an_unfinished_deal_is_reviewed_for_a_program(run):
    (found,) = run("review", "-", "--seat", 0, "--json", stdin=RECORD).json
    blunder = found["decisions"][1]
    assert [blunder[key] for key in ("deal", "move", "played", "best")] == [0, 1, "discard TC", "knock KD"]
    assert blunder["loss"] > 6
    assert blunder["reason"].startswith("Better to go gin with K♦.")


def test_a_person_reads_the_costliest_moment_first(run):
    lines = run("review", "-", "--seat", 0, stdin=RECORD).out.splitlines()
    assert lines[1].endswith("with 1 mistake in 2 moves.")
    assert lines[4].startswith("Deal 1, move 2: discard 10♣ cost ")


@pytest.mark.parametrize(
    ("seat", "record", "cause"),
    [(2, RECORD, "--seat"), (0, RECORD.replace("discard TC", "discard QC"), "move 2"), (0, "{]", "JSON")],
)
def test_bad_input_is_refused_with_its_cause(run, seat, record, cause):
    ran = run("review", "-", "--seat", seat, "--json", stdin=record)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
