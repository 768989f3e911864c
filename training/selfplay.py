"""Plays games, and turns them into lessons for the four networks."""

import math
from typing import Any

import numpy as np

from ginrummy.kernel.bits import lowest_card
from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.deal import play
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.belief import cards_in_play, unseen_cards
from ginrummy.kernel.learned.candidates import list_candidates, play_candidate
from ginrummy.kernel.learned.critic import value_candidates
from ginrummy.kernel.learned.move_features import is_knock
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.reading import note_deal, read_styles
from ginrummy.kernel.learned.records import (
    CARD_INPUTS,
    CRITIC_INPUTS,
    DEAL_INPUTS,
    MAX_CANDIDATES,
    POLICY_INPUTS,
    REMEMBERED_DEALS,
    Desk,
    Mind,
    copy_floats,
    put,
)
from ginrummy.kernel.sheet import score_deal
from ginrummy.kernel.state import DEAD_STOCK, LIKE_SIMPLE, MAX_POINTS, OVER, TRAITS, State
from training.league import PLANNED_DEALS, pick_terms, start_deal
from training.styles import IS_LEARNER, OWN_KNOCKS, styled_move

DECISIONS = 16384
BELIEF_HEADS = 5
UNLABELLED = -1.0

_ROOM = DECISIONS + 4096
_TRACE = 0.7
_EXPLORATION = 0.02
_MIN_INTEREST, _CONTENDER = 0.015, 0.3
_BELIEF_SHARE = 1 / 12
# In this share of deals the critic is told only the reading, as it is in play.
_UNTOLD_SHARE = 0.2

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
        # One row for each deal; the reader learns the traits that the opponent has in the next.
        ("deal_rows", "f4", (_ROOM, DEAL_INPUTS)),
        ("deal_labels", "f4", (_ROOM, TRAITS)),
        # How often a deal scored each number of points: in self-play, and won and lost against `simple`.
        ("deal_points", "f8", MAX_POINTS + 1),
        ("points_v_simple", "f8", (2, MAX_POINTS + 1)),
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
def _decide(state: State, mind: Mind, desk: Desk, batch: Any, traits: Floats, focus: float, seed: int) -> int:
    count = list_candidates(state, desk)
    if count == 1 or batch.moves == _ROOM:
        return int(desk.candidates[0])
    best = score_candidates(state, mind, desk, count)
    count, best, played = _shortlist(
        desk, batch, count, best, _explore(desk, count, focus, seed), focus, seed
    )
    value_candidates(state, mind, desk, count, traits)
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
def _count_points(state: State, batch: Any, style: Floats) -> None:
    if state.points and state.gin_bonus == state.undercut_bonus == 25 and state.limit == 10:
        batch.deal_points[abs(state.points)] += style[IS_LEARNER]
        is_simple = style[LIKE_SIMPLE] * style[OWN_KNOCKS]
        batch.points_v_simple[int(state.points < 0), abs(state.points)] += is_simple


@kernel
def gather(
    state: State,
    minds: tuple[Mind, Mind],
    desk: Desk,
    batch: Any,
    opponents: Floats,
    is_varied: bool,
    focus: float,
    seed: int,
) -> None:
    """Fill the batch from whole games. The learner has the first mind and seat 0, and against itself both."""
    batch.moves = batch.candidates = batch.cards = batch.deals = game = 0
    while batch.moves < DECISIONS:
        seed, plan, game = branch(seed, 0), opponents[game % len(opponents)], game + 1
        pick_terms(state, branch(seed, 2), is_varied)
        deal, is_over = 0, False
        read_styles(state, minds[0], desk, deal)
        while not is_over:
            seed, style, first_move = branch(seed, 0), plan[deal % PLANNED_DEALS], batch.moves
            start_deal(state, minds[0], style, branch(seed, 1))
            is_told = fraction(branch(seed, 3)) > _UNTOLD_SHARE
            while state.phase != OVER:
                seed = branch(seed, 30)
                if style[IS_LEARNER] or state.turn == 0:
                    traits = style if is_told else state.reading[1 - state.turn]
                    play_candidate(state, _decide(state, minds[0], desk, batch, traits, focus, seed))
                else:
                    play(state, styled_move(state, style, minds[1], desk, seed))
            _fill_returns(batch, first_move, 1.0 * state.payoffs[0, state.points])
            _count_points(state, batch, style)
            note_deal(state, desk, deal)
            read_styles(state, minds[0], desk, deal + 1)
            studied = desk.deal_rows[deal % REMEMBERED_DEALS, 1]
            copy_floats(studied, 0, batch.deal_rows[batch.deals], 0, DEAL_INPUTS)
            copy_floats(plan[(deal + 1) % PLANNED_DEALS], 0, batch.deal_labels[batch.deals], 0, TRAITS)
            batch.deals, deal = batch.deals + 1, deal + 1
            is_over = score_deal(state) or batch.moves > _ROOM - 512
