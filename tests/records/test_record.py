import json
import subprocess
import sys

import pytest

from ginrummy import GinError, MalformedError, load_record, replay, to_record
from ginrummy.records.files import MAX_RECORD_BYTES
from tests.rules.records import changed, short_record

TEXT = json.dumps(short_record() | {"names": ["Zoë", "Al"]}, indent=2, ensure_ascii=False)

SAVED = {
    "UTF-8 with a mark": TEXT.encode("utf-8-sig"),
    "two marks": ("\ufeff" + TEXT).encode("utf-8-sig"),
    "UTF-16 with a mark": TEXT.encode("utf-16"),
    "big-endian with a mark": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 without a mark": TEXT.encode("utf-16-le"),
    "big-endian without a mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "big-endian UTF-32 with a mark": ("\ufeff" + TEXT).encode("utf-32-be"),
    "UTF-32 without a mark": TEXT.encode("utf-32-le"),
    "big-endian UTF-32 without a mark": TEXT.encode("utf-32-be"),
    "Windows' Western": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "lower case": TEXT.lower().encode(),
    "upper case": TEXT.upper().encode(),
    "stray spaces": ("\n  " + TEXT.replace('"', ' " ').replace(" ", "  ") + " \n\n").encode(),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "no-break spaces": TEXT.replace(" ", "\u00a0").encode(),
    "a wrapped deck": TEXT.replace("KS AC", "KS\n AC").encode(),
    "suit symbols": TEXT.replace("TS", "10♠").replace("KS", "K♠").encode(),
}


def load(tmp_path, data):
    (tmp_path / "game.json").write_bytes(data)
    return load_record(tmp_path / "game.json")


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_record_is_read_however_an_editor_saved_it(tmp_path, data):
    record = load(tmp_path, data)
    assert replay(record) == replay(short_record())
    assert record["names"][0].strip().lower() == "zoë"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "this is empty"),
        ("".encode("utf-8-sig"), "this is empty"),
        ("".encode("utf-16"), "this is empty"),
        ('{"names": ["山田、太郎"]}'.encode("shift-jis"), "not text"),
        (b'{\r\n "format": 1,\r\n "deals": [}', "line 3, column 12"),
        (b'{"format": 1,', "at the end"),
        (b'{"format": 1} {"format": 1}', "column 15: extra data"),
        (b'{"deals": [], "deals": []}', "“deals” is there twice"),
        (b'{"deals": [], "Deals": []}', "“deals” twice"),
        (b"[" * 100_000, "nested more than 32 deep"),
        (b'{"format": ' + b"9" * 5000 + b"}", "too long"),
        (b"[]", "must be a JSON object"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (TEXT.encode("utf-16")[:-1], "not text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(MalformedError, match=cause):
        load(tmp_path, data)


def test_the_size_limit_is_exact_and_a_huge_file_is_not_read(tmp_path):
    assert load(tmp_path, TEXT.encode().ljust(MAX_RECORD_BYTES))["format"] == 1
    for size in (MAX_RECORD_BYTES + 1, 2**36):
        with (tmp_path / "sparse.json").open("wb") as file:
            file.truncate(size)
        with pytest.raises(MalformedError, match="up to 4 MiB"):
            load_record(tmp_path / "sparse.json")
        (tmp_path / "sparse.json").unlink()


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.json", "no such file"), (".", "directory"), ("\0", "name")]
)
def test_a_file_that_cannot_be_opened_says_why(tmp_path, name, cause):
    with pytest.raises(MalformedError, match=f"Cannot read .*{cause}"):
        load_record(tmp_path / name)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 2, "format 2.*Upgrade"),
        ("format", None, "format is missing"),
        ("terms.target", 50, "Deal 2: The game is already over"),
        ("deals.0.deck", lambda deck: deck.replace("3H", "2H"), "Deal 1, deck: 2H is there twice"),
        ("deals.0.deck", lambda deck: deck.replace("3H", ""), "Deal 1: .* not 51. Missing: 3H"),
        ("deals.0.dealer", None, "Deal 1: dealer is missing"),
        ("deals.1.dealer", 1, "Deal 2: The dealer must be seat 0"),
        ("deals.0.moves.1", "0 knock 2H", r"Deal 1, move 2 \(0 knock 2H\): That leaves 10 .* limit is 5"),
        ("deals.0.moves.1", "1 knock KS", "Deal 1, move 2 .*other player's turn"),
        ("deals.0.moves.1", "knock KS", "Deal 1, move 2: .*must start with its seat"),
        ("deals.0.moves", lambda moves: [*moves, "1 draw"], "Deal 1, move 3 .*is over"),
        ("deals.0.moves", ["0 take"], "Deal 2: The deal before this one is not finished"),
        ("end", {"reason": "tired", "seat": 0}, "end: reason must be one of resign, forfeit, leave"),
        ("rake_percent", "101", "from 0 to 100"),
    ],
)
def test_a_record_that_cannot_be_right_is_refused_with_its_place(path, value, cause):
    with pytest.raises(GinError, match=cause):
        replay(changed(short_record(), path, value))


@pytest.mark.parametrize(("percent", "rake"), [(None, 75), ("2.5", 25), (2.5, 25), ("2,5 %", 25), ("0", 0)])
def test_a_records_own_rake_rate_replaces_the_bands(percent, rake):
    game = replay(short_record() | {"rake_percent": percent, "end": {"reason": "forfeit", "seat": 0}})
    assert game.result.as_json() == {"winner": 1, "totals": [88, 0], "payout": [0, 2000 - rake], "rake": rake}
    assert replay(to_record(game)).result == game.result


def test_a_written_record_spells_out_the_layout_of_each_knock():
    moves = to_record(replay(short_record()))["deals"][0]["moves"]
    assert moves == ["0 take", "0 knock KS: 9C 9D 9S / JC QC KC / 2H 3H 4H 5H"]


def test_reading_an_empty_file_prints_no_warning():
    script = "from ginrummy.decoding import decode; print(repr(decode(b'')))"
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert (ran.stdout, ran.stderr) == ("''\n", "")
