import json

import pytest

from ginrummy import GinError, load_record, make_bot, replay
from ginrummy.cli.move_input import read_move
from tests.bots.positions import after, on_turn, positions
from tests.support.dealing import stacked

DECK = stacked("AC 2C 3C 4H 5H 6H 9C 9H 9S 7D", "AD 3D 5D 8D TD QD 2S 6S TS QS", "KS", "KH")


def test_arena_prints_the_documented_json(run):
    (result,) = run("arena", "club", "simple", "--games", 200, "--seed", 1, "--json").json
    assert (result["games"], sum(result["wins"])) == (200, 200)
    assert result["interval"][0] < result["win_rate"] == result["wins"][0] / 200 < result["interval"][1]
    assert result["deals"] > 200
    assert result["seconds"] >= 0


def test_arena_tells_a_person_the_terms_the_rates_and_the_money(run):
    terms = ("--variant", "oklahoma", "--game", "money", "--stake", 5, "--buy-in", 1000)
    out = run("arena", "club", "simple", "--games", 20, *terms).out
    for words in ("Oklahoma, Money Play to 100", "Deals won by undercut", "95% interval", "Pence a game"):
        assert words in out


def test_three_players_make_a_table_with_the_strongest_first(run):
    out = run("arena", "beginner", "club", "simple", "--games", 400, "--seed", 1).out
    assert [line.split()[1] for line in out.splitlines()[2:5]] == ["club", "simple", "beginner"]


def test_a_forfeit_is_announced_away_from_the_json(run):
    status, out, err = run("arena", "cmd:echo banana", "simple", "--games", 1, "--json")
    assert (status, json.loads(out)["forfeits"]) == (0, [1, 0])
    assert "Game 1 is forfeited: cmd:echo banana answered “banana”" in err


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (("arena", "club"), "", "from 2 to 26 players"),
        (("arena", "club", "simple", "--variant", "poker"), "", "poker"),
        (("arena", "club", "simple", "--terms", "{"), "", "--terms"),
        (("bot", "wizard"), "", "No bot is called"),
        (("bot", "club"), "hello", "Line 1"),
        (("bot", "club"), '{"seat": 0}', "has no “terms”"),
        (("play", "wizard"), "", "No bot is called"),
        (("play", "--record", "."), "", "directory"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, arguments, stdin, cause):
    status, out, err = run(*arguments, stdin=stdin)
    assert (status, out) == (2, "")
    assert cause in err


def test_bot_answers_each_view_on_a_line(run):
    views = [on_turn(game) for game in positions()]
    lines = [json.dumps(view.as_json() | {"terms": {}, "extra": 1}) for view in views]
    ran = run("bot", "simple", "--seed", 4, stdin="\ufeff" + "\r\n".join(lines))
    assert ran.out.splitlines() == [str(make_bot("simple", 4).choose(view)) for view in views]


def test_a_whole_game_is_played_in_the_terminal_through_every_slip(run, tmp_path):
    typing = ["help", "pile", "hint", "banana", *["d", "knock", *"kqjt98765432a", "kc", "kd", "kh"] * 60]
    record = tmp_path / "game.json"
    ran = run("play", "simple", "--target", 1, "--seed", 1, "--record", record, stdin="\n".join(typing))
    for words in ("resign and leave", "The pile, from", "is no move or card", " wins."):
        assert words in ran.out
    game = replay(load_record(record))
    assert ran.out.split("> hint\n")[1].splitlines()[0].startswith(("Take", "Pass", "Draw", "Leave"))
    assert (ran.status, game.pad.end) == (0, None)
    assert game.result


def test_the_end_of_the_input_resigns(run):
    assert "Your side resigned. Club wins." in run("play", "--seed", 1).out


@pytest.mark.parametrize(
    ("moves", "typed", "meant"),
    [
        ((), "d", "pass"),
        ((), "Take it!", "take"),
        ((), "K♠", "take"),
        (("pass", "pass", "draw"), "k h", "discard KH"),
        (("pass", "pass", "draw"), "throw 7 of diamonds", "discard 7D"),
        (("pass", "pass", "draw"), "7", "discard 7D"),
        (("pass", "pass", "draw"), "knock", "knock KH"),
        (("pass", "pass", "draw"), "Knock with kh", "knock KH"),
        # A lone k is the king where there is one: a knock by mistake could not be taken back.
        (("pass", "pass", "draw"), "k", "discard KH"),
    ],
)
def test_moves_are_read_as_people_type_them(moves, typed, meant):
    assert str(read_move(typed, on_turn(after(DECK, *moves)))) == meant


def test_a_t_typed_from_habit_does_not_throw_a_ten():
    with pytest.raises(GinError, match="Name the card to throw"):
        read_move("t", on_turn(after(DECK, "pass", "take", "discard 2S", "draw", "discard KH", "draw")))


def test_a_rank_held_twice_is_asked_about():
    with pytest.raises(GinError, match="Which one: 9♣ 9♥ 9♠"):
        read_move("9", on_turn(after(DECK, "pass", "pass", "draw")))
