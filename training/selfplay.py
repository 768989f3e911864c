"""Plays games, and turns them into lessons for the three networks."""

import math
from typing import Any

import numpy as np

from ginrummy.kernel.bits import lowest_card
from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import cards_in_play, unseen_cards
from ginrummy.kernel.learned.candidates import list_candidates, play_candidate
from ginrummy.kernel.learned.critic import AN_EQUAL, value_candidates
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.records import (
    CARD_INPUTS,
    CRITIC_INPUTS,
    MAX_CANDIDATES,
    POLICY_INPUTS,
    Desk,
    Mind,
    copy_floats,
    put,
)
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import DEAD_STOCK, MAX_POINTS, OVER, State
from training.league import give_temperament, opponent_candidate, pick_style, pick_terms

DECISIONS = 16384
BELIEF_HEADS = 5
UNLABELLED = -1.0

_ROOM = DECISIONS + 4096
_TRACE = 0.7
_EXPLORATION = 0.02
_MIN_INTEREST, _CONTENDER = 0.015, 0.3
_BELIEF_SHARE = 1 / 12

BATCH = np.dtype(
    [
        # One row for each move played; the critic learns its return.
        ("critic_rows", "f4", (_ROOM, CRITIC_INPUTS)),
        ("returns", "f4", _ROOM),
        ("played_values", "f4", _ROOM),
        ("best_values", "f4", _ROOM),
        ("signs", "f4", _ROOM),
        ("traces", "f4", _ROOM),
        ("is_estimate", "f4", _ROOM),
        # One row for each candidate of the decisions studied; the policy learns the critic's values.
        ("policy_rows", "f4", (MAX_CANDIDATES * _ROOM, POLICY_INPUTS)),
        ("policy_values", "f4", MAX_CANDIDATES * _ROOM),
        ("policy_weights", "f4", MAX_CANDIDATES * _ROOM),
        ("policy_decisions", "i8", MAX_CANDIDATES * _ROOM),
        # One row for each card in play, now and then.
        ("card_rows", "f4", (5 * _ROOM, CARD_INPUTS)),
        ("card_labels", "f4", (5 * _ROOM, BELIEF_HEADS)),
        ("deal_points", "f8", MAX_POINTS + 1),
        ("moves", "i8"),
        ("candidates", "i8"),
        ("cards", "i8"),
        ("deals", "i8"),
    ],
    align=True,
)


@kernel
def _study_cards(state: State, desk: Desk, batch: Any) -> None:
    truth, unseen = desk.truth, unseen_cards(state)
    cards, row = cards_in_play(state), 0
    while cards and batch.cards < len(batch.card_rows):
        card = lowest_card(cards)
        cards &= cards - 1
        held = truth.held[card] > 0
        labels = (
            1.0 * held if unseen >> card & 1 else UNLABELLED,
            1.0 * truth.spare[card] if held else UNLABELLED,
            UNLABELLED if held else 1.0 * truth.helps[card],
            UNLABELLED if held else 1.0 * truth.attaches[card],
            UNLABELLED if held else 1.0 * truth.finishes[card],
        )
        put(batch.card_labels[batch.cards], 0, labels)
        copy_floats(desk.card_rows[row], 0, batch.card_rows[batch.cards], 0, CARD_INPUTS)
        batch.cards += 1
        row += 1


@kernel
def _explore(desk: Desk, count: int, focus: float, seed: int) -> int:
    """Usually a candidate near the best; now and then any that does not end the deal."""
    if fraction(branch(seed, 20)) < _EXPLORATION:
        index = below(branch(seed, 21), count)
        if not is_knock(desk.candidates[index]):
            return index
    played, highest = 0, -1e9
    for index in range(count):
        noise = -math.log(-math.log(fraction(branch(seed, index)) + 1e-12))
        if desk.scores[index] + noise * focus / 4 > highest:
            played, highest = index, desk.scores[index] + noise * focus / 4
    return played


@kernel
def _shortlist(
    desk: Desk, batch: Any, count: int, best: int, played: int, focus: float, seed: int
) -> tuple[int, int, int]:
    """Keep the contenders, and a sample of the rest weighted up to match. Returns the new count and indexes.

    Their rows go after the batch's last, to be counted in if there is more than one.
    """
    top, total = desk.scores[best], 0.0
    for index in range(count):
        total += math.exp((desk.scores[index] - top) / focus) + _MIN_INTEREST
    kept = new_best = new_played = 0
    for index in range(count):
        interest = math.exp((desk.scores[index] - top) / focus) + _MIN_INTEREST
        if index != played:
            if fraction(branch(seed, 40 + index)) * _CONTENDER > interest:
                continue
            interest = max(interest, _CONTENDER)
        new_best, new_played = kept if index == best else new_best, kept if index == played else new_played
        desk.candidates[kept], desk.scores[kept] = desk.candidates[index], desk.scores[index]
        row = batch.candidates + kept
        copy_floats(desk.policy_rows[index], 0, batch.policy_rows[row], 0, POLICY_INPUTS)
        batch.policy_weights[row], batch.policy_decisions[row] = interest / total, batch.moves
        kept += 1
    return kept, new_best, new_played


@kernel
def _decide(state: State, mind: Mind, desk: Desk, batch: Any, style: int, focus: float, seed: int) -> int:
    count = list_candidates(state, desk)
    if count == 1 or batch.moves == _ROOM:
        return int(desk.candidates[0])
    best = score_candidates(state, mind, desk, count)
    count, best, played = _shortlist(
        desk, batch, count, best, _explore(desk, count, focus, seed), focus, seed
    )
    value_candidates(state, mind, desk, count, style)
    for index in range(count if count > 1 else 0):
        batch.policy_values[batch.candidates] = desk.values[index]
        batch.candidates += 1
    if fraction(branch(seed, 23)) < _BELIEF_SHARE:
        _study_cards(state, desk, batch)
    move = batch.moves
    copy_floats(desk.critic_rows[played], 0, batch.critic_rows[move], 0, CRITIC_INPUTS)
    batch.played_values[move], batch.best_values[move] = desk.values[played], desk.values[best]
    batch.signs[move] = 1 - 2 * state.turn
    batch.traces[move] = _TRACE * (desk.scores[best] - desk.scores[played] < focus)
    batch.is_estimate[move] = not is_knock(desk.candidates[played]) and state.stock != DEAD_STOCK
    batch.moves += 1
    return int(desk.candidates[played])


@kernel
def _fill_returns(batch: Any, first_move: int, payoff: float) -> None:
    """Q(λ) for the best move, back from seat 0's payoff."""
    for move in range(batch.moves - 1, first_move - 1, -1):
        sign = batch.signs[move]
        batch.returns[move] = sign * payoff
        surprise = batch.returns[move] - batch.played_values[move]
        payoff = sign * (batch.best_values[move] + batch.traces[move] * surprise)


@kernel
def gather(
    state: State, mind: Mind, past: Mind, desk: Desk, batch: Any, league: Any, focus: float, seed: int
) -> None:
    """Fill the batch from whole games. The learner has seat 0, and against itself both."""
    batch.moves = batch.candidates = batch.cards = batch.deals = 0
    while batch.moves < DECISIONS:
        seed = branch(seed, 0)
        style = pick_style(league, branch(seed, 1))
        pick_terms(state, branch(seed, 2), league[0][1] < 1)
        is_over = False
        while not is_over:
            seed = branch(seed, 0)
            shuffle_and_deal(state, branch(seed, 1))
            set_payoffs(state, mind, state.goal)
            give_temperament(state, style)
            first_move = batch.moves
            while state.phase != OVER:
                seed = branch(seed, 30)
                if style == AN_EQUAL or state.turn == 0:
                    play_candidate(state, _decide(state, mind, desk, batch, style, focus, seed))
                else:
                    play_candidate(state, opponent_candidate(state, style, past, desk, seed))
            _fill_returns(batch, first_move, 1.0 * state.payoffs[0, state.points])
            if style == AN_EQUAL and state.gin_bonus == state.undercut_bonus == 25 and state.limit == 10:
                batch.deal_points[abs(state.points)] += state.points != 0
            batch.deals += 1
            is_over = score_deal(state) or batch.moves > _ROOM - 512
