"""Whole deals played on the referee and on OpenSpiel at once.

OpenSpiel lets the card just taken be thrown back, always has our `last_take`,
scores nothing for equal deadwood, and leaves melds and lay-offs to the players. So it is given our knocker's
melds, and its defender's best line is found by trying them all.
"""

from collections import Counter
from dataclasses import replace
from random import Random

import pyspiel
import pytest
from pyspiel import gin_rummy as peer

from ginrummy import Game, Terms
from tests.rules.tables import casual_move

UTILS = peer.GinRummyUtils(13, 4, 10)
ACTIONS = {"pass": peer.PASS_ACTION, "draw": peer.DRAW_STOCK_ACTION, "take": peer.DRAW_UPCARD_ACTION}


def number(card):
    return 13 * "SCDH".index(str(card)[1]) + card.rank


def numbers(cards):
    return sorted(map(number, cards))


def compare_legal_moves(deal, state):
    assert state.current_player() == deal.turn
    assert [sorted(hand) for hand in state.hands()] == [numbers(hand) for hand in deal.hands]
    theirs = set(state.legal_actions())
    if deal.phase == "last-take":
        # OpenSpiel calls this take a knock. It also allows one whose only discard is the card just taken.
        can_take = peer.KNOCK_ACTION in theirs
        knocks = set(state.child(peer.KNOCK_ACTION).legal_actions()) if can_take else set()
        assert theirs - {peer.KNOCK_ACTION} == {peer.PASS_ACTION}
        assert (len(deal.legal) == 2) == bool(knocks - {number(deal.pile[-1])})
        return
    if deal.stock_is_out and deal.taken:
        assert sorted(theirs - {number(deal.taken)}) == numbers(move.card for move in deal.legal)
        return
    if deal.phase != "discard":
        assert theirs == {ACTIONS[move.verb] for move in deal.legal}
        return
    knocks = set(state.child(peer.KNOCK_ACTION).legal_actions()) if peer.KNOCK_ACTION in theirs else set()
    just_taken = {number(deal.taken)} if deal.taken else set()
    for verb, cards in (("discard", theirs - {peer.KNOCK_ACTION}), ("knock", knocks)):
        assert sorted(cards - just_taken) == numbers(move.card for move in deal.legal if move.verb == verb)


def lay_knockers_melds(state, melds):
    for meld in map(numbers, melds):
        # OpenSpiel's longest meld has five cards; a longer run is laid in pieces.
        while meld:
            piece = meld if len(meld) <= 5 else meld[:3]
            state.apply_action(peer.MELD_ACTION_BASE + UTILS.meld_to_int(piece))
            meld = meld[len(piece) :]
    state.apply_action(peer.PASS_ACTION)


def best_return(state, defender):
    if state.is_terminal():
        return state.returns()[defender]
    return max(best_return(state.child(action), defender) for action in state.legal_actions())


def play_both(terms, peer_game, rng, choose=casual_move):
    game = Game.start(terms).deal(rng, dealer=1)
    state, deck = peer_game.new_initial_state(), iter(game.deals[0].deck)
    while game.turn is not None:
        while state.is_chance_node():
            state.apply_action(number(next(deck)))
        compare_legal_moves(game.deals[0], state)
        move, before = choose(game.view(game.turn), rng), game.deals[0]
        game = game.play(move)
        is_last_take = before.phase == "last-take" and move.verb == "take"
        if is_last_take or (move.verb == "knock" and not (before.stock_is_out and before.taken)):
            state.apply_action(peer.KNOCK_ACTION)
        if not is_last_take:
            state.apply_action(number(move.card) if move.card else ACTIONS[move.verb])
    return game.deals[0], state


def assert_same_score(deal, state):
    lay_knockers_melds(state, deal.showdown.knocker.melds)
    defender = 1 - deal.moves[-1].seat
    sign = 1 if deal.score.winner == defender else -1
    level = deal.score.outcome == "undercut" and deal.score.points == deal.terms.house.undercut_bonus
    assert best_return(state, defender) == (0 if level else sign * deal.score.points)


def patient_move(view, rng):
    """Knocks only with the last discard, so that deals reach it."""
    if view.stock == 2 and len(view.legal) == 2 and len(view.hand) == 10:
        return rng.choice(view.legal)
    return casual_move(
        replace(view, legal=tuple(m for m in view.legal if m.verb != "knock") or view.legal), rng
    )


def test_the_last_take_is_openspiels():
    peer_game, rng, endings = pyspiel.load_game("gin_rummy"), Random(7), Counter()
    for _ in range(120):
        deal, state = play_both(Terms(house={"last_take": True}), peer_game, rng, patient_move)
        endings[deal.score.outcome] += 1
        if deal.showdown:
            assert_same_score(deal, state)
        else:
            assert (state.is_terminal(), state.returns()) == (True, [0, 0])
    assert all(endings[kind] for kind in ("knock", "undercut", "void")), endings


@pytest.mark.parametrize(("variant", "gin_bonus", "undercut_bonus"), [("gin", 25, 25), ("oklahoma", 20, 10)])
def test_deals_have_openspiels_legal_moves_and_scores(variant, gin_bonus, undercut_bonus):
    bonuses = {"gin_bonus": gin_bonus, "undercut_bonus": undercut_bonus}
    peer_game = pyspiel.load_game("gin_rummy", {"oklahoma": variant == "oklahoma", **bonuses})
    rng, outcomes = Random(6), Counter()
    for _ in range(300):
        deal, state = play_both(Terms(variant, house=bonuses), peer_game, rng)
        outcomes[deal.score.outcome] += 1
        if deal.showdown is None:
            assert state.current_phase() == peer.Phase.WALL
            continue
        outcomes["lay-offs"] += bool(deal.showdown.layoffs)
        assert_same_score(deal, state)
    assert all(outcomes[kind] for kind in ("knock", "undercut", "gin", "void", "lay-offs")), outcomes
