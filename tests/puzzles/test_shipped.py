"""The shipped set, held to its promises without asking the coach, whose weights may have changed since."""

from collections import Counter
from random import Random

import pytest
from msgspec import Raw, json
from msgspec.structs import replace

from ginrummy import solve
from ginrummy.accounts.ratings import Rating
from ginrummy.messages import Message, english
from ginrummy.practice.puzzles.choosing import EASIER_BY, choose, rate_attempt, starting_rating
from ginrummy.practice.puzzles.puzzle import PUZZLES_FILE, THEMES, Puzzle, read_puzzles, shipped_puzzles
from ginrummy.rules import Move
from tools.puzzles.__main__ import main
from tools.puzzles.audit import still_sound
from tools.puzzles.kinds import LAST_TURNS_STOCK
from tools.puzzles.mining import MIN_MARGIN, VAGUE_REASONS


@pytest.fixture(scope="module")
def shipped():
    return list(shipped_puzzles().values())


def require_sound(each):
    position, answer = each.puzzle.position, each.puzzle.answer
    view, best = position.view(), Move.parse(answer.best)
    assert each.id == position.id
    assert {answer.best, *answer.losses} == {move.text for move in view.legal}
    assert answer.best not in answer.losses
    assert answer.margin >= MIN_MARGIN
    assert (each.theme == "last-turns") == (view.stock <= LAST_TURNS_STOCK)
    if best.card and not any(move.verb == "knock" for move in view.legal):
        loose = [card for card in solve(view.hand).unmatched if Move("discard", card) in view.legal]
        assert best.card.value < max(card.value for card in loose)
    assert not {*VAGUE_REASONS, "coach.reason.undercut-waits", "coach.reason.knock-holds-eager"} & {
        sentence["key"] for sentence in answer.why
    }
    for move in (best, Move.parse(answer.rival)):
        verdict = answer.verdict(view, move, english())
        assert verdict["right"] == (move == best)
        assert best.card is None or best.card.symbol in verdict["reason"].split(".")[0]


def test_puzzles_are_legal_deals_with_one_clear_answer_whose_reasons_can_be_worded(shipped):
    assert len(shipped) == len(read_puzzles(PUZZLES_FILE)) > 2000
    for each in shipped[::10]:
        require_sound(each)
    answers = [each.puzzle.answer for each in shipped]
    assert min(answer.margin for answer in answers) >= MIN_MARGIN
    said = {each["key"]: each for a in answers for why in (a.why, *a.against.values()) for each in why}
    assert all(str(Message.from_json(each)) for each in said.values())


def test_no_theme_can_be_solved_by_habit(shipped):
    for theme in THEMES:
        verbs = Counter(each.puzzle.answer.best.split()[0] for each in shipped if each.theme == theme)
        assert verbs.total() > 200
        assert theme == "safe-discards" or max(verbs.values()) < 0.8 * verbs.total()


def test_a_player_gets_untried_puzzles_near_their_level_until_there_are_none(shipped):
    random, every = Random(0), {each.id for each in shipped}
    for level in (1650, 1950):
        chosen = choose(shipped, {}, level, (), "safe-discards", random)
        assert abs(chosen.rating - (level - EASIER_BY)) < 50
        any_theme = [choose(shipped, {}, level, (), None, random) for _ in range(60)]
        assert {each.theme for each in any_theme} == set(THEMES)
        assert {each.sort for each in any_theme} == {"take", "leave", "discard", "knock", "wait"}
    last = shipped[7]
    assert choose(shipped, {}, 1500, every - {last.id}, None, random) == last
    assert choose(shipped, {}, 1500, every, "last-turns", random).theme == "last-turns"
    moved = {each.id: 3000.0 for each in shipped[::2]}
    assert all(choose(shipped, moved, 3250, (), None, random).id in moved for _ in range(10))


def test_ratings_settle_where_a_player_solves_about_two_in_three(shipped):
    """The player's true strength is 1700, and they solve as the rating model expects."""
    random, player, results = Random(1), Rating(), []
    for _ in range(200):
        puzzle = starting_rating(choose(shipped[::5], {}, player.mean, (), None, random))
        results.append(random.random() < 1 / (1 + 2.718 ** ((puzzle.mean - 1700) / 400)))
        player, after = rate_attempt(player, puzzle, is_right=results[-1])
        assert (after.mean < puzzle.mean) == results[-1]
    assert abs(player.mean - 1700) < 150
    assert 0.55 < sum(results) / len(results) < 0.8


def test_a_search_that_is_stopped_carries_on_and_finds_the_same_puzzles(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tools.puzzles.__main__._DEALS_IN_A_BATCH", 3)
    monkeypatch.setattr("tools.puzzles.audit.PLAY_OUTS", 20)

    def search(name, deals):
        files = ["--checkpoint", tmp_path / f"{name}.jsonl", "--file", tmp_path / f"{name}.gz"]
        main([*map(str, files), "--deals", str(deals)])
        return read_puzzles(tmp_path / f"{name}.gz")

    search("stopped", 3)
    with (tmp_path / "stopped.jsonl").open("a") as checkpoint:
        checkpoint.write('{"next_deal": 10')
    found = search("whole", 6)
    assert found
    assert search("stopped", 6) == found
    for each in found:
        require_sound(each)
    main(["--file", str(tmp_path / "whole.gz"), "--audit", "1"])
    assert f"| {found[0].theme} |" in capsys.readouterr().out

    clearest = max(found, key=lambda each: each.puzzle.answer.margin)
    position, answer = clearest.puzzle.position, clearest.puzzle.answer
    backwards = Puzzle(position, replace(answer, best=answer.rival, losses={answer.best: 5}))
    assert still_sound([clearest, replace(clearest, stored=Raw(json.encode(backwards)))]) == [clearest]
