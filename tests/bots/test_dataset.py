import json
import shlex
import signal
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from pyarrow.parquet import ParquetFile, read_table

from ginrummy import View, load_record, replay
from ginrummy.bots import ACTIONS, dataset, encode
from ginrummy.bots.builtin import BuiltInBot
from ginrummy.cli.new_file import new_file
from ginrummy.errors import GinError
from tests.support.manual import blocks, section

RECORD = json.loads(blocks(section("formats", "A game record"), "json")[0])
FIRST_MOVE = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(json.dumps(RECORD))
    return tmp_path


def files():
    return sorted(each.name for each in Path().iterdir())


def rows_of(run, *arguments, **options):
    (summary,) = run("dataset", *arguments, "-o", "out.parquet", "--force", "--json", **options).json
    rows = read_table("out.parquet").to_pylist()
    assert (summary["decisions"], summary["games"]) == (len(rows), rows[-1]["game"])
    return rows


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def program(source):
    return "cmd:" + shlex.join([sys.executable, "-S", "-c", source])


def test_each_move_of_a_record_is_a_row_with_its_outcome(run):
    rows = rows_of(run, "game.json")
    assert columns(rows, "seat", "move", "action", "deal_points", "game_result", "game_margin") == [
        (0, "pass", 0, 88, 1, 88),
        (1, "pass", 0, -88, -1, -88),
        (0, "draw", 1, 88, 1, 88),
        (0, "knock KS", 107, 88, 1, 88),
    ]
    same = {*columns(rows, "game", "source", "deal", "player", "earlier", "deal_outcome", "game_end")}
    assert same == {(1, "game.json", 1, None, "[]", "gin", "played")}
    assert [len(json.loads(row["view"])["hand"]) for row in rows] == [10, 10, 10, 11]


def test_the_manual_lists_the_columns():
    listed = [
        line.split("|")[1] for line in section("formats", "A dataset").splitlines() if line[:3] == "| `"
    ]
    assert [name.strip(" `") for cell in listed for name in cell.split(",")] == dataset.SCHEMA.names


def test_bots_play_the_arena_s_games_and_each_row_holds_what_the_bot_was_given(run):
    match = ["club", "simple", "--games", 2, "--seed", 3, "--game", "hollywood", "--target", 30]
    given, real_choose = [], BuiltInBot.choose

    def choose(bot, view):
        given.append((bot.name, view, real_choose(bot, view)))
        return given[-1][2]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(BuiltInBot, "choose", choose)
        run("arena", *match, "--records", "games")
    played, read = rows_of(run, "--bots", *match), rows_of(run, "games")
    assert played == [row | {"source": None} for row in read]
    for row, (name, view, move) in zip(played, given, strict=True):
        assert View.from_json(json.loads(row["view"]) | {"earlier": json.loads(row["earlier"])}) == view
        assert (row["player"], row["move"], ACTIONS[row["action"]]) == (name, move.text, move)
        assert all(np.array_equal(row[key], array) for key, array in encode(view).items())
    totals = replay(load_record(read[-1]["source"])).result.totals
    assert read[-1]["game_margin"] == totals[read[-1]["seat"]] - totals[1 - read[-1]["seat"]]


def test_a_declared_layout_is_scored_as_it_was_declared(run):
    hands = "4S 5S 6S 4H 5H 6H 4D 5D 6D KC 7S 7H JC QC 9C TD JD QD KD 2D 3C".split()  # noqa: SIM905
    deck = hands + [card for card in RECORD["deals"][0]["deck"].split() if card not in hands]
    knock = "0 knock KC: 4S 5S 6S / 4H 5H 6H / 4D 5D 6D"
    deals = [{"dealer": 1, "deck": deck, "moves": ["0 take", knock]}, {"deck": deck, "moves": ["1 pass"]}]
    rows = rows_of(run, "-", stdin=json.dumps({"format": 1, "deals": deals}))
    # Laid down as three sets, it would have scored 42.
    assert columns(rows, "move", "deal_points") == [("take", 28), ("knock KC", 28), ("pass", None)]
    assert json.loads(rows[-1]["view"])["score"] == [28, 0]
    assert {*columns(rows, "game_result", "game_margin", "game_end", "source")} == {(None,) * 4}


def test_a_game_that_was_cut_short_says_how(run):
    deals = [RECORD["deals"][0] | {"moves": ["0 pass"]}]
    ends = [{"reason": "resign", "seat": 0}, {"reason": "closed", "seat": None}]
    records = [RECORD | {"deals": deals, "end": end, "names": [" Zoe\u0308\u00a0\ud800", 7]} for end in ends]
    rows = rows_of(run, "-", stdin="\n".join(map(json.dumps, records)))
    assert columns(rows, "player", "deal_outcome", "game_result", "game_end") == [
        ("Zoë ?", None, -1, "resign"),
        ("Zoë ?", None, None, "closed"),
    ]


def test_a_program_plays_and_its_forfeits_are_explained_and_marked(run):
    bot = program(FIRST_MOVE)
    rows = rows_of(run, "--bots", bot, "simple", "--games", 2, "--target", 1)
    own = [row for row in rows if row["player"] == bot]
    assert {*columns(own, "game", "seat")} == {(1, 0), (2, 1)}
    assert all(row["move"] == json.loads(row["view"])["legal"][0] for row in own)
    status, out, err = run("dataset", "--bots", program("print('x')"), "simple", "--games", 1, "-o", "lost")
    assert (status, "Game 1 is forfeited" in err, "from 1 game to lost" in out) == (0, True, True)
    assert {*columns(read_table("lost").to_pylist(), "game_result", "game_end")} == {(1, "forfeit")}


def test_rows_are_written_while_games_are_still_being_read(monkeypatch):
    monkeypatch.setattr(dataset, "_BATCH_ROWS", 2)
    monkeypatch.setattr(dataset, "_GROUP_BATCHES", 2)
    sizes = []
    with Path("out").open("wb") as file:
        counts = dataset.write_decisions(
            [(replay(RECORD), "AB", None)] * 5, file, lambda: sizes.append(file.tell())
        )
    assert (counts, ParquetFile("out").num_row_groups) == ((5, 20), 5)
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "either records or two bots"),
        ("game.json --bots club simple", "either records or two bots"),
        ("game.json --variant oklahoma", "only with --bots"),
        ("game.json --seed 0", "only with --bots"),
        ("--bots club nobody", "nobody"),
        ("--bots club simple --games 0", "number of games"),
        ("--bots club simple --timeout 0", "time-out"),
        ("game.json gone.json", "gone.json"),
        ("game.json bad.json", "bad.json: Deal 1, move 1"),
        ("game.json empty", "empty holds no .json file"),
        ("unplayed.json", "No move was made"),
    ],
)
def test_a_failed_run_says_why_and_leaves_the_old_file(run, arguments, words):
    Path("empty").mkdir()
    Path("bad.json").write_text(json.dumps(RECORD).replace("0 pass", "0 draw"))
    Path("unplayed.json").write_text(json.dumps(RECORD | {"deals": []}))
    Path("old").write_text("kept")
    before = files()
    status, out, err = run("dataset", *arguments.split(), "-o", "old", "--force")
    assert (status, out, files(), Path("old").read_text()) == (2, "", before, "kept")
    assert words in err


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("game.json", "replace it with --force"),
        (". --force", "is a folder"),
        ("no/out", "Cannot write no/out"),
    ],
)
def test_nothing_is_overwritten_unasked(run, arguments, words):
    status, _, err = run("dataset", "game.json", "-o", *arguments.split())
    assert (status, files(), load_record("game.json")) == (2, ["game.json"], RECORD)
    assert words in err


def test_a_file_that_appears_during_the_run_is_kept():
    with pytest.raises(GinError, match="already exists"), new_file(Path("out"), replace=False):
        Path("out").write_text("theirs")
    assert (files(), Path("out").read_text()) == (["game.json", "out"], "theirs")


@pytest.mark.slow
def test_an_interrupted_run_leaves_nothing():
    command = [sys.executable, "-m", "ginrummy", "dataset", "-", "-o", "out"]
    with subprocess.Popen(command, stdin=subprocess.PIPE) as process:
        while process.poll() is None and not [*Path().glob(".unfinished-*/draft")]:
            time.sleep(0.02)
        process.terminate()
        assert (process.wait(), files()) == (128 + signal.SIGTERM, ["game.json"])


def without(monkeypatch, library, *importers):
    for name in [name for name in sys.modules if name.startswith((*importers, f"{library}."))]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, library, None)


def test_a_missing_extra_is_named_with_its_command(run, monkeypatch):
    without(monkeypatch, "pyarrow", "ginrummy.bots.dataset")
    status, _, err = run("dataset", "game.json", "-o", "out")
    assert (status, files()) == (2, ["game.json"])
    assert f'{sys.executable} -m pip install "ginrummy[dataset]"' in err


@pytest.mark.parametrize("module", ["ginrummy.bots.environment", "ginrummy.bots.vector"])
def test_so_is_the_environments_extra(module, monkeypatch):
    without(monkeypatch, "gymnasium", module, "ginrummy.bots.spaces")
    with pytest.raises(ModuleNotFoundError, match=r'-m pip install "ginrummy\[pettingzoo\]"'):
        import_module(module)
