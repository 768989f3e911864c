"""Deals that `expert` plays against itself for points, each with a decision that might make a puzzle."""

from collections.abc import Collection, Iterator

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.kernel_state import MOVES, state_for
from ginrummy.bots.reading import reading_of
from ginrummy.bots.weights import thinking
from ginrummy.cards import PACK
from ginrummy.kernel.chance import branch
from ginrummy.kernel.deal import play, shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.candidates import first_move, list_candidates
from ginrummy.kernel.learned.payoffs import BETWEEN_EQUALS, set_payoffs
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.state import FOR_POINTS, OVER, PACK_SIZE, State
from ginrummy.practice.puzzles.position import Position
from ginrummy.rules import Move, Terms
from ginrummy.rules.score_pad import Win
from tools.experts import view_between_experts
from tools.puzzles.kinds import KINDS, NO_KIND, kind_of

SEED = 1
# The points by which the policy must prefer its move, for that to be worth measuring.
_POLICY_LEAD = 2.5
# Nearer the target of 100, the move worth most points may not be the one likeliest to win the game.
MAX_SCORE = 69
_MAX_MOVES = 120
# The columns of a deal's row. PLACE is the decision's among the moves, and POINTS are seat 0's.
_KIND, _PLACE, _POINTS, _DECK, _MOVES = 0, 1, 2, 3, 3 + PACK_SIZE
_CARD_CODES = {int(card): str(card) for card in PACK}


@kernel
def _lead(state: State, desk: Desk, count: int, best: int) -> float:
    """In points. Takes that differ only in the discard to follow are one move."""
    lead = np.inf
    for index in range(count):
        if first_move(desk.candidates[index]) != first_move(desk.candidates[best]):
            lead = min(lead, desk.scores[best] - desk.scores[index])
    return float(lead * state.payoff_unit)


@kernel
def _fill_rows(
    state: State, mind: Mind, desk: Desk, first: int, wanted: NDArray[np.bool_], rows: NDArray[np.int64]
) -> None:
    """Each row notes the deal's last decision of a wanted kind, where there is one."""
    for number in range(len(rows)):
        row, place = rows[number], 0
        state.dealer, row[_KIND] = (first + number) & 1, NO_KIND
        shuffle_and_deal(state, branch(SEED, first + number))
        set_payoffs(state, mind, FOR_POINTS, BETWEEN_EQUALS)
        for card in range(PACK_SIZE):
            row[_DECK + card] = state.deck[card]
        while state.phase != OVER and place < _MAX_MOVES:
            count = list_candidates(state, desk)
            best = score_candidates(state, mind, desk, count) if count > 1 else 0
            move = first_move(desk.candidates[best])
            if count > 1 and _lead(state, desk, count, best) >= _POLICY_LEAD:
                kind = kind_of(state, desk, move)
                if kind != NO_KIND and wanted[kind]:
                    row[_KIND], row[_PLACE] = kind, place
            row[_MOVES + place] = move
            place += 1
            play(state, move)
        row[_POINTS] = state.points


def candidates(first: int, count: int, wanted: Collection[int]) -> Iterator[tuple[int, Position, Move]]:
    """Each one's kind, position and likely answer. The deals' scores run on from one to the next."""
    (mind, desk), state = thinking(), state_for(Terms())
    state["reading"] = reading_of(view_between_experts())
    rows = np.zeros((count, _MOVES + _MAX_MOVES), np.int64)
    _fill_rows(state, mind, desk, first, np.isin(range(KINDS), [*wanted]), rows)
    wins: list[Win] = []
    for number, row in enumerate(rows, first):
        kind, place, points = row[:_DECK].tolist()
        if kind != NO_KIND:
            *moves, best = (MOVES[code] for code in row[_MOVES : _MOVES + place + 1].tolist())
            deck = " ".join(_CARD_CODES[card] for card in row[_DECK:_MOVES].tolist())
            yield kind, Position(number & 1, deck, [move.text for move in moves], wins), best
        if points:
            wins = [*wins, Win(int(points < 0), abs(points))]
            if sum(win.points for win in wins if win.seat == wins[-1].seat) > MAX_SCORE:
                wins = []
