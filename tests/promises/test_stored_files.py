"""Any release's records and settings files still open, however an editor saved them."""

import json
import tomllib

import pytest

from ginrummy import load_record
from ginrummy.settings import load_settings
from tests.fixtures import FOLDER, RELEASES, kept_bytes, kept_json
from tests.promises.commands import run_json
from tests.promises.comparing import differences
from tests.support.serving import Client, running_room

UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
WAYS_TO_SAVE = [
    pytest.param(encoding, mark, line_end, id=f"{encoding}{'-marked' * bool(mark)}-{name}")
    for encoding, mark in [*((each, mark) for each in UNICODE for mark in ("", "\ufeff")), ("cp1252", "")]
    for name, line_end in (("lf", "\n"), ("crlf", "\r\n"), ("cr", "\r"))
]


def save(file, text, encoding, mark, line_end):
    file.write_bytes((mark + text.replace("\n", line_end)).encode(encoding))
    return file


@pytest.fixture(scope="module", params=RELEASES)
def records(request):
    replies = kept_json(request.param, "sqlite-expected.json.xz")["replies"]["Zoë"]
    return [reply for path, reply in replies.items() if path.endswith("/record") and reply["deals"]]


@pytest.fixture(params=RELEASES)
def settings_text(request, monkeypatch):
    monkeypatch.delenv("GINRUMMY_RATES_URL")
    return kept_bytes(request.param, "settings.toml").decode()


def test_every_record_replays_to_its_result_and_verifies(records, tmp_path):
    assert {each["terms"]["game"] for each in records} >= {
        "first-to-knock",
        "match",
        "classic",
        "money",
        "purse",
    }
    file = tmp_path / "game.json"
    for record in records:
        file.write_text(json.dumps(record))
        assert [*differences(record.get("result"), run_json("replay", file)[0]["result"])] == []
        assert run_json("verify", file)[0]["fair"] is True


def test_the_small_backups_record_replays_and_verifies():
    expected, file = kept_json("0.1.0", "expected.json"), FOLDER / "0.1.0" / "record.json"
    result = run_json("replay", file)[0]["result"]
    assert [*differences(expected["results"][expected["recorded"]], result)] == []
    assert run_json("verify", file)[0]["fair"] is True


@pytest.mark.parametrize(("encoding", "mark", "line_end"), WAYS_TO_SAVE)
def test_a_record_opens_however_it_was_saved(records, tmp_path, encoding, mark, line_end):
    text = json.dumps(records[0], indent=2, ensure_ascii=False)
    assert "Renée" in text
    assert load_record(save(tmp_path / "game.json", text, encoding, mark, line_end)) == records[0]


def require_values_of(text, settings):
    written = tomllib.loads(text)
    # The bands become an internal type, so a running room is asked for them below.
    del written["rake"]
    assert {name: getattr(settings, name) for name in written} == written


@pytest.mark.parametrize(("encoding", "mark", "line_end"), WAYS_TO_SAVE)
def test_settings_open_however_they_were_saved(settings_text, tmp_path, encoding, mark, line_end):
    file = save(tmp_path / "room.toml", settings_text, encoding, mark, line_end)
    require_values_of(settings_text, load_settings(file))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_settings_open_with_curled_quotes(settings_text, tmp_path, encoding):
    curled = settings_text.replace('= "', "= “").replace('"\n', "”\n")
    require_values_of(settings_text, load_settings(save(tmp_path / "room.toml", curled, encoding, "", "\n")))


def test_settings_are_read_from_the_environment(settings_text, monkeypatch):
    for name, value in tomllib.loads(settings_text).items():
        monkeypatch.setenv(
            f"GINRUMMY_{name.upper()}", "{ fixed = [{ percent = 0 }] }" if name == "rake" else str(value)
        )
    require_values_of(settings_text, load_settings())


def test_a_room_charges_the_rake_in_its_settings_file(monkeypatch, sqlite_url):
    monkeypatch.setenv("GINRUMMY_SETTINGS", str(FOLDER / "0.1.0" / "settings.toml"))
    terms = ({"stake": 500}, {"stake": 501}, {"game": "money", "stake": 5, "buy_in": 500})
    with running_room(sqlite_url) as url:
        quotes = [Client(url).ok("POST", "/quotes", terms=each) for each in terms]
    assert [each["stakes"]["rake_percent"] for each in quotes] == ["4", "2.5", "1"]
