"""Text that people type must have something in it that can be seen."""

import pytest

from ginrummy.accounts.text import one_line
from tests.players.people import PASSWORD, dealt, member, refusal
from tests.support.serving import running_room

INVISIBLE = [
    "\u200b",
    "\u200d \u2060",
    "\u3164",
    "\uffa0",
    "\u2800",
    "\ufe0f",
    "\u00ad",
    "\u0301",
    "\U000e0041",
]


@pytest.mark.parametrize("text", ["👍", "👩\u200d👩\u200d👧", "❤\ufe0f", "می\u200cخواهم", "?", "e\u0301"])
def test_what_can_be_seen_is_kept_whole(text):
    assert one_line(f" {text}\n") == text


def test_only_invisible_characters_are_refused_wherever_they_are_typed(sqlite_url, run):
    with running_room(sqlite_url) as url:
        ann = member(url, "Ann")
        table = dealt(ann, member(url, "Bob"))
        for text in INVISIBLE:
            assert refusal(ann.post(f"/tables/{table['id']}/chat", json={"text": text})) == (
                422,
                "empty-chat",
            )
            assert (
                refusal(ann.post("/me/tokens", json={"label": text, "password": PASSWORD}))[1] == "bad-label"
            )
            assert refusal(ann.post("/me/name", json={"name": text, "password": PASSWORD}))[1] == "bad-name"
    ran = run("credit", "Ann", "5", "--reason", "".join(INVISIBLE), "--database", sqlite_url)
    assert (ran.status, "Give a reason" in ran.err) == (2, True)
