"""Whole deals played on the referee and on OpenSpiel at once.

OpenSpiel lets the card just taken be thrown back, allows one more knock once the stock is down to two,
scores nothing for equal deadwood, and leaves melds and lay-offs to the players. So it is given our knocker's
melds, and its defender's best line is found by trying them all.
"""

from collections import Counter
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


def play_both(terms, peer_game, rng):
    game = Game.start(terms).deal(rng, dealer=1)
    state, deck = peer_game.new_initial_state(), iter(game.deals[0].deck)
    while game.turn is not None:
        while state.is_chance_node():
            state.apply_action(number(next(deck)))
        compare_legal_moves(game.deals[0], state)
        move = casual_move(game.view(game.turn), rng)
        game = game.play(move)
        if move.verb == "knock":
            state.apply_action(peer.KNOCK_ACTION)
        state.apply_action(number(move.card) if move.card else ACTIONS[move.verb])
    return game.deals[0], state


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
        lay_knockers_melds(state, deal.showdown.knocker.melds)
        defender = 1 - deal.moves[-1].seat
        sign = 1 if deal.score.winner == defender else -1
        level = deal.score.outcome == "undercut" and deal.score.points == undercut_bonus
        assert best_return(state, defender) == (0 if level else sign * deal.score.points)
    assert all(outcomes[kind] for kind in ("knock", "undercut", "gin", "void", "lay-offs")), outcomes
