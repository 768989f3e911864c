from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from ginrummy import PACK, GinError, Terms, View, deadwood, make_bot
from ginrummy.bots.choosers import CHOOSERS
from ginrummy.bots.kernel_state import MOVES, state_of
from ginrummy.bots.ladder import NAMES
from ginrummy.bots.reading import reading_of
from ginrummy.rules.move import Played
from tests.bots.positions import TABLES, after, on_turn, positions
from tests.rules.tables import last_discard
from tests.support.dealing import stacked

OTHER_HAND = "AD 3D 5D 8D TD QD 2S 6S TS QS"


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    """`master` takes one look at each move, where it would take dozens."""
    monkeypatch.setattr("ginrummy.bots.choosers.MAX_WORK", 60)


@pytest.mark.parametrize("name", NAMES)
def test_every_bot_has_a_legal_move_at_every_table_however_oddly_it_has_gone(name):
    bot = make_bot(name, 1)
    for seed, terms in enumerate(TABLES):
        for game in (*positions(terms, seed), *positions(terms, seed, name=None)):
            assert bot.choose(on_turn(game)) in on_turn(game).legal


@pytest.mark.parametrize("name", NAMES)
def test_swapping_the_unseen_cards_never_changes_a_move(name):
    """In the arena a bot is handed the whole deal's record, so this is tried there, below the view."""
    random = Random(0)
    for game in positions(TABLES[1], seed=3):
        view, state = on_turn(game), state_of(on_turn(game))
        state["reading"] = reading_of(view)
        shown = int(state["shown"][1 - view.seat])
        unseen = [card for card in PACK if card not in (*view.hand, *view.pile) and not shown >> card & 1]
        for _ in range(2):
            random.shuffle(unseen)
            state["hands"][1 - view.seat] = shown | sum(1 << card for card in unseen[view.stock :])
            state["deck"][52 - view.stock : 52] = unseen[: view.stock]
            assert MOVES[CHOOSERS[name](state, 7)] == make_bot(name, 7).choose(view)


def test_simple_is_the_baseline_exactly():
    for game in (each for seed in range(8) for each in positions(TABLES[seed % 2], seed, "simple")):
        view = on_turn(game)
        move = make_bot("simple", 0).choose(view)
        if len(view.hand) == 10:
            melds = any(deadwood([*pair, view.pile[-1]]) == 0 for pair in combinations(view.hand, 2))
            assert (move.verb == "take") == (melds and len(view.legal) == 2)
        else:
            least = min(deadwood(view.hand.minus(each.card)) for each in view.legal)
            assert deadwood(view.hand.minus(move.card)) == least
            assert (move.verb == "knock") == (least <= view.knock_limit)


def test_simple_breaks_ties_at_random():
    view = on_turn(after(stacked("AC 2C 3C 4H 5H 6H JC QH KS 9D", OTHER_HAND, "2H"), "take"))
    thrown = Counter(str(make_bot("simple", seed).choose(view).card) for seed in range(300))
    assert set(thrown) == {"JC", "QH", "KS"}
    assert min(thrown.values()) > 70


@pytest.mark.parametrize("name", NAMES)
def test_big_gin_is_declared_where_it_is_allowed(name):
    deck = stacked("AC 2C 3C 4H 5H 6H 9C 9H 9S 9D", OTHER_HAND, "KH", "4C")
    for game, verb in (("classic", "big-gin"), ("match", "knock")):
        view = on_turn(after(deck, "pass", "pass", "draw", terms=Terms(game=game)))
        assert make_bot(name).choose(view).verb == verb


@pytest.mark.parametrize("name", ["expert", "master"])
def test_the_learned_bots_knock_when_any_points_win_and_wait_for_gin_when_they_need_many(name):
    deck = stacked("5C 6C 7C 4H 5H 6H 9C 9H 9S 2D", OTHER_HAND, "KH", "KC")
    view = on_turn(after(deck, "pass", "pass", "draw"))
    assert make_bot(name, 0).choose(replace(view, score=(99, 50), deals_won=(4, 2))).verb == "knock"
    generous = Terms.from_json({"target": 500, "house": {"gin_bonus": 100, "undercut_bonus": 100}})
    assert make_bot(name, 0).choose(replace(view, terms=generous)).verb == "discard"


def test_threads_can_share_a_bot():
    bot, views = make_bot("master", 0), [on_turn(game) for game in positions()]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(bot.choose, views)) == [bot.choose(view) for view in views]


def test_a_view_that_no_deal_could_give_is_refused_or_answered_legally():
    random, bot, refused = Random(0), make_bot("master", 0), 0
    views = [on_turn(game) for game in positions(name=None)]
    fields = ("hand", "moves", "upcard", "stock", "dealer", "seat", "legal", "pile")
    for _ in range(600):
        view, donor = random.sample(views, 2)
        view = replace(view, **{name: getattr(donor, name) for name in random.sample(fields, 2)})
        refused += 1
        with suppress(GinError):
            assert bot.choose(view) in view.legal
            refused -= 1
    assert 300 < refused < 600


def test_a_history_longer_than_the_stock_is_refused():
    view = on_turn(next(positions()))
    endless = tuple(map(Played.parse, ["0 draw"] * 100))
    with pytest.raises(GinError, match="do not fit together"):
        make_bot("expert").choose(replace(view, moves=endless))


def test_the_seat_that_is_waiting_gets_no_move():
    game = next(positions())
    with pytest.raises(GinError, match="not that seat's turn"):
        make_bot("club").choose(game.view(1 - game.turn))


def test_scores_far_from_the_usual_are_played_on():
    view = on_turn(next(positions())).as_json()
    for changes in ({"score": [10**9, 0]}, {"terms": {"target": 1000}, "score": [999, 0]}):
        odd = View.from_json(view | changes)
        assert make_bot("master").choose(odd) in odd.legal


def test_a_name_is_read_in_any_case_and_an_unknown_one_lists_the_ladder():
    assert make_bot(" Expert ", 2**70) == make_bot("expert", 2**70)
    with pytest.raises(GinError, match="beginner, simple, club, veteran, expert, master"):
        make_bot("wizard")


@pytest.mark.parametrize("name", NAMES)
def test_every_bot_takes_the_last_discard_for_gin_and_passes_when_it_cannot_knock(name):
    bot, for_gin = make_bot(name, 0), last_discard("5H")
    taken = for_gin.play(bot.choose(on_turn(for_gin)))
    assert taken.play(bot.choose(on_turn(taken))).deals[-1].score.outcome == "gin"
    assert str(bot.choose(on_turn(last_discard("6S", knock_limit=5)))) == "pass"


@pytest.mark.parametrize("name", NAMES)
def test_every_bot_knocks_after_a_last_take_that_it_would_not_have_made(name):
    view = on_turn(last_discard("6S").play("take"))
    chosen = make_bot(name, 0).choose(view)
    assert (chosen.verb, deadwood(view.hand.minus(chosen.card)) > 0) == ("knock", True)
