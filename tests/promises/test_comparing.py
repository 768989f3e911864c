"""The comparisons notice what has gone, and let additions pass."""

import pytest

from tests.promises.commands import help_facts
from tests.promises.comparing import broken_promises, differences, shape_of
from tests.promises.library import library_surface, signature_facts

REPLY = {"seats": [{"name": "Ann", "rating": 1500}], "end": None, "after": {"7H": 4}}
HELP = """
Arguments:
  file <path>  A record.  [required]

Options:
  --seat <int>  Whose.  [default: 0]
  -j, --json    As JSON.
"""


def broken(released, today):
    return broken_promises({"it": [*released]}, {"it": [*today]})


def test_a_subject_may_be_added_but_not_removed():
    assert broken_promises({"one": []}, {"one": [], "two": []}) == []
    assert broken_promises({"one": [], "two": []}, {"one": []}) == ["two: gone"]


@pytest.mark.parametrize("subject", ["ginrummy:shuffle", "ginrummy:Game.pad.0.ink", "ginrummy.nowhere:env"])
def test_a_name_that_the_library_lacks_is_gone(subject):
    assert broken_promises({subject: []}, library_surface([subject])) == [f"{subject}: gone"]


@pytest.mark.parametrize(
    ("today", "complaint"),
    [
        (lambda hand, limit=10, more=1: None, None),
        (lambda hand="", limit=10: None, None),
        (lambda hand: None, "lost takes limit by keyword"),
        (lambda cards, limit=10: None, "lost takes hand by keyword"),
        (lambda hand, more=1, limit=10: None, "lost takes limit at position 1"),
        (lambda hand, *, limit=10: None, "lost takes limit at position 1"),
        (lambda hand, /, limit=10: None, "lost takes hand by keyword"),
        (lambda hand, limit=9: None, "lost defaults limit to 10"),
        (lambda hand, limit=10, *, more: None, "now requires more"),
    ],
)
def test_a_signature_may_only_widen(today, complaint):
    found = broken(signature_facts(lambda hand, limit=10: None), signature_facts(today))
    assert f"it: {complaint}" in found if complaint else found == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("  -j,", "  --more  New.\n  -j,", None),
        ("-j, --json", "--json", "lost takes -j alone"),
        ("--json ", "--json <str> ", "lost takes --json alone"),
        ("[default: 0]", "[required]", "now requires --seat"),
        ("Arguments:\n  file <path>  A record.  [required]\n", "", "lost takes argument 0"),
    ],
)
def test_a_command_may_only_gain_options(old, new, complaint):
    found = broken(help_facts(HELP), help_facts(HELP.replace(old, new)))
    assert f"it: {complaint}" in found if complaint else found == []


@pytest.mark.parametrize(
    ("today", "complaint"),
    [
        (REPLY | {"more": 1, "end": {"seat": 0}, "after": {"KS": 9}}, None),
        (REPLY | {"seats": [{"name": "Ann"}]}, "lost .seats[].rating: integer"),
        (REPLY | {"seats": [{"name": "Ann", "rating": 1500.5}]}, "lost .seats[].rating: integer"),
        (REPLY | {"seats": [{"name": None, "rating": 1500}]}, "lost .seats[].name: string"),
        ({key: REPLY[key] for key in ("seats", "after")}, "lost .end"),
    ],
)
def test_a_reply_may_only_gain_keys(today, complaint):
    assert broken(shape_of([REPLY]), shape_of([today])) == ([f"it: {complaint}"] if complaint else [])


def test_stored_values_may_only_gain_keys():
    assert [*differences(REPLY, REPLY | {"more": 1})] == []
    today = {"seats": [{"name": "Anne", "rating": 1500}], "after": {"7H": 4}}
    assert [*differences(REPLY, today)] == [".seats[0].name: was 'Ann', is 'Anne'", ".end: gone"]
    assert [*differences([1, 2], [1])] == [": was [1, 2], is [1]"]
