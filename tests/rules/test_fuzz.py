"""Whatever a reader is given, it answers, or raises a GinError with a short, printable sentence."""

import copy
import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ginrummy import GinError, Move, Terms, View, parse_cards, replay
from ginrummy.decoding import decode
from ginrummy.records import verify_record
from ginrummy.records.files import parse_json
from tests.rules.records import changed, proved_record, short_record

fuzz = settings(
    max_examples=300, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

PIECES = [*"A1079KTHScd♠♡🂽🂼 ,-:/[\ufe0f\ud800\0", "10", "7H", " of ", "hearts", "ace", "2S 3S 4S"]
VERBS = ["", "draw", "take ", "discard ", "knock ", "knock KS: ", "big gin", "0 ", "0 knock "]
card_texts = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)
move_texts = st.builds(str.__add__, st.sampled_from(VERBS), card_texts)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.integers() | st.floats() | move_texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


def paths(data, prefix=""):
    items = data.items() if isinstance(data, dict) else enumerate(data[:3]) if isinstance(data, list) else ()
    return [path for key, item in items for path in (f"{prefix}{key}", *paths(item, f"{prefix}{key}."))]


def damaged(sound):
    """Sound JSON with one value, at any depth, replaced by anything."""
    return st.builds(
        lambda *change: changed(copy.deepcopy(sound), *change), st.sampled_from(paths(sound)), values
    )


def attempt(read, data):
    try:
        return read(data)
    except GinError as error:
        message = error.message
    assert message.isprintable()
    assert len(message) < 700
    return None


@fuzz
@given(card_texts | values)
def test_cards(text):
    if cards := attempt(parse_cards, text):
        assert parse_cards(" ".join(map(str, cards))) == cards


@fuzz
@given(move_texts | values)
def test_moves(text):
    if move := attempt(Move.parse, text):
        assert Move.parse(str(move)) == move


@fuzz
@given(damaged(Terms(game="money", stake=1, buy_in=2).as_json()) | values)
def test_terms(data):
    if terms := attempt(Terms.from_json, data):
        assert Terms.from_json(terms.as_json()) == terms


@fuzz
@given(damaged(replay(short_record()).view(1).as_json()))
def test_views(data):
    if view := attempt(View.from_json, data):
        assert View.from_json(view.as_json()) == view


@fuzz
@given(damaged(short_record() | {"rake_percent": "5", "end": {"reason": "resign", "seat": 0}}) | values)
def test_records(data):
    attempt(replay, data)


@fuzz
@given(damaged(proved_record()))
def test_proofs(data):
    attempt(verify_record, data)


@fuzz
@given(st.sampled_from(["utf-8", "utf-16"]), st.integers(0, 700), st.binary(max_size=6), st.integers(0, 900))
def test_record_files(encoding, position, inserted, removed):
    saved = json.dumps(short_record()).encode(encoding)
    data = saved[:position] + inserted + saved[position + removed :]
    attempt(lambda data: replay(parse_json(decode(data))), data)
