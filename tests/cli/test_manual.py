"""The examples in the engine's pages are run, and must print what the pages show."""

import doctest
import json
import re
import shlex

import pytest

import ginrummy
from ginrummy.cli.app import build_app
from tests.support.manual import blocks, page, section


def shape(heading):
    return json.loads(blocks(section("formats", heading), "json")[0])


@pytest.fixture(autouse=True)
def beside_the_example_record(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_text(json.dumps(shape("A game record")))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["rules", "commands"])
def test_commands_print_what_is_shown(run, name):
    examples = "".join(blocks(page(name), "console")).split("$ ginrummy ")[1:]
    assert examples
    for example in examples:
        typed, shown = example.split("\n", 1)
        _, out, err = run(*shlex.split(typed))
        assert out + err == shown


def test_every_command_is_listed():
    app = build_app()
    names = {each.name for each in (*app.registered_commands, *app.registered_groups)}
    assert set(re.findall(r"^\| `([a-z-]+)` \|", page("commands"), re.MULTILINE)) == names


@pytest.mark.parametrize("name", ["library", "../README"])
def test_the_library_does_what_is_shown(name):
    examples = "\n".join(blocks(page(name), "pycon"))
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "", "", 0))
    assert tried
    assert not failed


@pytest.mark.parametrize("name", ["arena", "environments", "library"])
def test_the_programs_run_and_print_something(name, capsys):
    for program in blocks(page(name), "python"):
        exec(program, {"__name__": name})
    assert capsys.readouterr().out


def test_every_public_name_is_described():
    assert [name for name in ginrummy.__all__ if not re.search(rf"[`.]{name}\b", page("library"))] == []


def test_the_spellings_and_moves_are_read():
    spellings = re.findall(r"^\| `(.+)` \| `(.+)` \|$", section("formats", "Cards"), re.MULTILINE)
    moves = re.findall(r"^\| `(.+)` \|", section("formats", "Moves"), re.MULTILINE)
    ambiguous = re.findall(r"^\| `(.+)` \| [^`]+ \|$", section("formats", "Cards"), re.MULTILINE)
    assert (len(spellings), len(ambiguous), len(moves)) == (10, 5, 7)
    for written in ambiguous:
        with pytest.raises(ginrummy.MalformedError):
            ginrummy.parse_cards(written)
    for written, cards in spellings:
        assert " ".join(map(str, ginrummy.parse_cards(written))) == cards
    assert [ginrummy.Move.parse(move).verb for move in moves] == [move.split()[0] for move in moves]


def test_the_shapes_are_the_engines():
    assert shape("Terms") == ginrummy.Terms().as_json()
    view = shape("A seat's view")
    assert ginrummy.View.from_json(view).as_json() == view | {"terms": shape("Terms")}
    money = ginrummy.Terms(game="money", target=50, stake=5, buy_in=1000)
    assert shape("A result") == ginrummy.tally([(0, 45), (1, 52)], money).as_json()
