"""The settings file and the environment."""

import os
import re
from decimal import Decimal
from pathlib import Path

import pytest

from ginrummy import Terms
from ginrummy.errors import GinError
from ginrummy.rules.rake import DEFAULT_BANDS
from ginrummy.settings import Settings, load_settings
from tests.cli.conftest import run  # noqa: F401

MANUAL = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
FILE = """# Café club, £5 a night
host = "0.0.0.0"
port = 9000

[rake]
fixed = [{ to_pence = 1000, percent = 8 }, { percent = 2.5 }]
"""


@pytest.fixture(autouse=True)
def no_settings_from_outside(monkeypatch):
    for name in set(os.environ) - {"GINRUMMY_SETTINGS", "GINRUMMY_RATES_URL"}:
        if name.startswith("GINRUMMY_"):
            monkeypatch.delenv(name)


@pytest.fixture
def load(tmp_path):
    def load(content, **overrides):
        path = tmp_path / "room.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(path, **overrides)

    return load


def test_a_flag_beats_the_environment_which_beats_the_file(load, monkeypatch):
    assert load(FILE).port == 9000
    monkeypatch.setenv("GINRUMMY_PORT", " 9001 ")
    monkeypatch.setenv("GINRUMMY_HOST", "")
    monkeypatch.setenv("GINRUMMY_RATE_LIMITS", "off")
    settings = load(FILE)
    assert (settings.port, settings.host, settings.rate_limits) == (9001, "0.0.0.0", False)
    assert load(FILE, port=0).port == 0


def test_the_environment_can_name_the_file_or_hold_the_bands(load, monkeypatch, tmp_path):
    load(FILE)
    monkeypatch.setenv("GINRUMMY_SETTINGS", str(tmp_path / "room.toml"))
    monkeypatch.setenv("GINRUMMY_RAKE", "{ per_point = [{ percent = 0 }] }")
    settings = load_settings()
    assert (settings.port, settings.rake.per_point) == (9000, ((None, 0),))
    monkeypatch.setenv("GINRUMMY_SETTINGS", str(tmp_path / "missing.toml"))
    with pytest.raises(GinError, match=r"missing\.toml: The settings file cannot be read"):
        load_settings()


@pytest.mark.parametrize(
    "saved",
    [
        *(FILE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        FILE.replace("\n", "\r\n") + "\x1a",
        FILE.replace("\n", "\r"),
        f"```toml\n{FILE}```\n",
        FILE.replace('"0.0.0.0"', "“0.0.0.0”").replace(" = ", "\xa0=\u2009"),
        FILE.replace("9000", '"9000"').replace("2.5", '"2,5 %"').rstrip(),
    ],
    ids=lambda _: "",
)
def test_the_file_is_read_however_an_editor_saved_it(load, saved):
    assert load(saved) == load(FILE)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("prot = 1", "no setting “prot”: did you mean port?"),
        ("port = 70000", "port must be less than or equal to 65535, not “70000”"),
        ("port = true", "port must be a number"),
        ('top_up_pence = "£5"', "top_up_pence must be a whole number"),
        ("opening_balance_pence = -1", "opening_balance_pence must be greater"),
        ("bot_pause = nan", "bot_pause must"),
        ('rate_limits = "maybe"', "rate_limits must be true or false"),
        ('log_level = "loud"', "log_level must be 'debug'"),
        ('public_url = "https://example.org/gin"', "public_url must be an address with no path"),
        ("host = localhost", "line 1, column 8"),
        ("port = 1\nport = 2", "there twice"),
        (r'database = "sqlite:///C:\Users\room.db"', "Windows path"),
        (f"{FILE}workers = 2", "workers is inside [rake]"),
        ("a = " + "[" * 5000, "Not valid TOML"),
        ("port = 1\n" + "a." * 30_000 + "a = 1", "key on line 2 is nested too deep"),
        ("[" + "“a” . 'b'." * 4000 + "a]", "nested too deep"),
        ("port = " + ("{" + "a." * 30 + "a = ") * 200 + "1" + "}" * 200, "nested too deep"),
        ("port = 0x" + "f" * 60_000, "too long"),
        ('host = "' + '\\"' * 30_000, "Unterminated string"),
        ("#" * 70_000, "64 KiB"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unknown_or_invalid_setting_is_named_with_its_file(load, content, named):
    with pytest.raises(GinError, match=rf"room\.toml: .*{re.escape(named)}"):
        load(content)


@pytest.mark.parametrize(
    ("variable", "value", "named"),
    [
        ("GINRUMMY_BOT_PAWS", "0", "did you mean GINRUMMY_BOT_PAUSE?"),
        ("GINRUMMY_WORKERS", "many", "GINRUMMY_WORKERS: workers must be a whole number"),
        ("GINRUMMY_RATES_URL", "rates.zip", "rates_url must be off, or an address"),
        ("GINRUMMY_RAKE", "5", "rake must be a table"),
        pytest.param("GINRUMMY_RAKE", "{}\n" + "a." * 30_000 + "a = 1", "rake must be a table", id="deep"),
        ("GINRUMMY_PORT", "postgresql://ann:hunter2@db/room", "port must be a whole number."),
        ("GINRUMMY_METRICS_TOKEN", "hunter2", "metrics_token must have at least 16"),
    ],
)
def test_a_bad_variable_is_named_and_no_secret_is_repeated(monkeypatch, variable, value, named):
    monkeypatch.setenv(variable, value)
    with pytest.raises(GinError, match=re.escape(named)) as refused:
        load_settings()
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize("word", ["off", " OFF", "false", ""])
def test_the_download_of_rates_can_be_turned_off(monkeypatch, word):
    monkeypatch.setenv("GINRUMMY_RATES_URL", word)
    assert load_settings().rates_url == "off"


def test_bands_set_the_rate_up_to_and_including_their_top(load):
    bands = load(FILE).rake
    assert [bands.percent_for(Terms(stake=stake)) for stake in (1, 1000, 1001)] == [8, 8, Decimal("2.5")]
    assert bands.per_point == DEFAULT_BANDS.per_point


@pytest.mark.parametrize(
    ("bands", "named"),
    [
        (
            "{to_pence=500, percent=10}, {from_pence=500, percent=5}",
            "band 1 (£0.01 to £5.00, 10%) and band 2 (£5.00 and above, 5%) overlap",
        ),
        ("{percent=10}, {percent=5}", "overlap"),
        (
            "{to_pence=500, percent=10}, {from_pence=502, percent=5}",
            "a gap between band 1 (£0.01 to £5.00, 10%) and",
        ),
        ("{from_pence=2, percent=5}", "a gap below band 1"),
        ("{to_pence=500, percent=5}", "a gap above band 1"),
        (
            "{to_pence=500, percent=5}, {percent=7.5}",
            "band 2 (£5.01 and above, 7.5%) charges more for a higher",
        ),
        ("{to_pence=500, percent=10}, {to_pence=400, percent=7}, {percent=5}", "band 2: to_pence"),
        ("{percent=101}", "band 1: percent must be a percentage"),
        ("{to_pence=5}", "band 1: percent is missing"),
        ("{up_to=5, percent=1}", "up_to"),
        ("", "must list at least one band"),
    ],
)
def test_bands_that_overlap_leave_a_gap_or_rise_are_refused_by_name(load, bands, named):
    with pytest.raises(GinError, match=rf"rake\.per_point.*{re.escape(named)}"):
        load(f"[rake]\nper_point = [{bands}]")


def test_a_room_with_bad_bands_does_not_start(run, tmp_path, sqlite_url):  # noqa: F811
    path = tmp_path / "room.toml"
    path.write_text(FILE.replace("2.5", "9"), encoding="utf-8")
    refused = run("serve", "--settings", path, "--port", 0, "--database", sqlite_url)
    assert (refused.status, list(tmp_path.iterdir())) == (2, [path])
    assert "rake.fixed: band 2" in refused.err


def test_the_manual_lists_every_setting_and_its_examples_load(load):
    assert set(re.findall(r"^\| `([a-z_]+)` \|", MANUAL, re.MULTILINE)) == set(Settings.model_fields)
    general, bands = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    assert load(general).host == "0.0.0.0"
    assert load(bands).rake == DEFAULT_BANDS
