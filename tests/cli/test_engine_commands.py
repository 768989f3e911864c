import json

import pytest

from tests.rules.records import changed, proved_record, short_record
from tests.rules.showdowns import SHOWDOWNS
from tests.rules.tables import NEAR_GIN, RUBBISH
from tests.rules.tallies import TALLIES, result_json

SHORT_SHEET = {
    "deals": [{"outcome": "gin", "winner": 0, "points": 88}, {"outcome": None, "winner": None, "points": 0}],
    "result": None,
}


@pytest.fixture
def saved(tmp_path):
    def save(record):
        (tmp_path / "game.json").write_text(json.dumps(record, indent=1))
        return tmp_path / "game.json"

    return save


def test_solve_takes_cards_quoted_or_not(run):
    expected = [{"deadwood": 4, "melds": [["7C", "8C", "9C"]], "unmatched": ["4S"]}]
    assert run("solve", "7C 8C 9C 4S", "--json").json == expected
    assert run("solve", "--json", "7c", "8c", "9♣", "four", "of", "spades").json == expected


def test_score_answers_each_line(run):
    lines = "\n".join(f"{knocker} vs {defender}" for knocker, defender, *_ in SHOWDOWNS.values())
    scored = run("score", "-", "--json", stdin=lines).json
    assert [(each["outcome"], each["points"]) for each in scored] == [case[2:] for case in SHOWDOWNS.values()]
    first = scored[0]
    assert (first["winner"], first["knocker"]["deadwood"], first["defender"]["deadwood"]) == (
        "knocker",
        6,
        11,
    )
    assert first["defender"]["layoffs"] == ["7C", "8C"]


@pytest.mark.parametrize(
    ("knocker", "options", "points"),
    [
        (f"{NEAR_GIN} V.", [], 63 - 10),
        (NEAR_GIN.replace(" ", "/") + " VS", [], 63 - 10),
        ("2H 3H 4H 5H / 9S 9D 9C / JC QC KC versus", ["--gin-bonus", 20], 20 + 63),
        ("2H 3H 4H 5H / 9S 9D 9C / JC QC KC / vs", ["--doubled"], 2 * (25 + 63)),
        ("2H 3H 4H / 9S 9D 9C / JC QC KC / 5H vs", [], 63 - 5),
    ],
)
def test_score_reads_layouts_and_house_rules(run, knocker, options, points):
    assert run("score", knocker, RUBBISH, *options, "--json").json[0]["points"] == points


@pytest.mark.parametrize(("wins", "terms", "result"), TALLIES.values(), ids=TALLIES)
def test_tally(run, wins, terms, result):
    options = [f"--{key.replace('_', '-')}={value}" for key, value in terms.items() if key != "house"]
    options += ["--terms", json.dumps({"house": terms["house"]})] if "house" in terms else []
    assert run("tally", wins, *options, "--json").json == [result_json(result)]
    assert ("tie" if result[0] is None else f"Seat {result[0]} wins") in run("tally", wins, *options).out


def test_tally_is_null_until_the_game_is_over(run):
    assert run("tally", "0 : 45,", "1:52", "--json").json == run("tally", "", "--json").json == [None]
    assert "not over. Seat 0 has 45, and Seat 1 has 52." in run("tally", "0:45 1:52").out


def test_tally_takes_a_tables_own_rake_rate(run):
    assert run("tally", "0:100", "--stake", 1000, "--rake-percent", "2.5", "--json").json[0]["rake"] == 25


def test_replay_reads_a_file_a_piped_file_or_records_and_names_by_line(run, saved):
    path = saved(short_record())
    assert run("replay", path, "--json").json == [SHORT_SHEET]
    assert run("replay", "-", "--json", stdin=path.read_text().encode("utf-16")).json == [SHORT_SHEET]
    lines = f"{json.dumps(short_record())}\n{path}\n"
    assert run("replay", "-", "--json", stdin=lines).json == [SHORT_SHEET] * 2


def test_replay_shows_names_as_text(run, saved):
    names = ["[bold]Ann[/] :smile:", "B\x1b[2Job\n"]
    ran = run("replay", saved(short_record() | {"names": names, "end": {"reason": "resign", "seat": 0}}))
    assert "[bold]Ann[/] :smile: resigned. B [2Job wins." in ran.out
    assert "\x1b" not in ran.out


def test_verify_exits_0_when_fair_1_when_not_and_2_without_proofs(run, saved):
    assert run("verify", saved(proved_record()), "--json").json == [{"fair": True}]
    tampered = saved(changed(proved_record(), "deals.0.dealer", lambda seat: 1 - seat))
    ran = run("verify", tampered, "--json")
    assert (ran.status, json.loads(ran.out)["fair"]) == (1, False)
    assert run("verify", tampered).out.startswith("Not fair.\nThe first dealer must be")
    assert run("verify", saved(short_record()), "--json")[:2] == (2, "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "7H 7h"], "7H is there twice"),
        (["solve", ""], "no cards"),
        (["solve", "[/bold]"], "“[/bold]” is not a card"),
        (["solve", "7\udcff"], "no such suit"),
        (["solve"], "Missing argument"),
        (["score", NEAR_GIN], "two hands"),
        (["score", f"{NEAR_GIN} vs 7X"], "The defender's hand: “7X”"),
        (["score", f"{NEAR_GIN} vs {RUBBISH}", "--knock-limit", "9"], "leaves 10 deadwood"),
        (["score", f"2H 3H 9S / 4H 9D 9C / JC QC KC / KS vs {RUBBISH}"], "no meld"),
        (["score", f"2H 3H 4H 9S 9D 9C JC QC KC KS / vs {RUBBISH}"], "knock limit is 10"),
        (["tally", "0:45 1-52"], "Deal 2: “1-52”"),
        (["tally", "0:100 1:5"], "Deal 2: The game is already over"),
        (["tally", "0:5", "--game", "poker"], "one of first-to-knock"),
        (["tally", "0:5", "--game", "money", "--stake", "5"], "needs a buy-in"),
        (["replay", "no-such-file.json"], "Cannot read “no-such-file.json”"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause_on_standard_error(run, arguments, cause):
    status, out, err = run(*arguments, "--json")
    assert (status, out) == (2, "")
    assert cause in err
