"""The learned bots' estimates for a position, for the coach. They depend only on a view and a seed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginrummy.bots.builtin import as_int64
from ginrummy.bots.kernel_state import CODES, MOVES, state_of
from ginrummy.bots.reading import reading_of
from ginrummy.bots.weights import load_mind, searching, thinking
from ginrummy.cards import PACK, Card, CardSet
from ginrummy.errors import IllegalError
from ginrummy.kernel.learned import search
from ginrummy.kernel.learned.belief import guess_hand
from ginrummy.kernel.learned.candidates import AFTER_TAKING, first_move, list_candidates
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.payoffs import BETWEEN_EQUALS, set_payoffs, win_chance
from ginrummy.kernel.learned.policy import score_candidates
from ginrummy.kernel.learned.records import TABLED_NEED
from ginrummy.kernel.state import DISCARD, EARLY_COUNT, FOR_POINTS, WEIGHS_KNOCKS, State
from ginrummy.messages import Message
from ginrummy.rules import Move, Terms, View
from ginrummy.rules.units import Pair, Seat

Numbers = NDArray[np.float64]

# Depths for `move_points`: have the value network rate the move itself, or play every deal to its end.
AT_ONCE, TO_THE_END = -1, 10_000

# An ordinary club player knocks much as `club` does, but throws with more care. Against `club`'s own traits
# the critic overrates keeping high cards for what it might throw, and the hints do worse when played out.
_ORDINARY = np.array([0.1, 0.35, 0.05, 0.5, 0.85, 0.3, 0.1, 0.05], np.float32)
_DEALS_TO_KNOW = 2
_HABITUAL = 0.75


class Reading(NamedTuple):
    """For every card, the chance that the opponent holds it; and for those in the player's own hand or on
    top of the pile, the chance that it would meld for the opponent, extend a meld of theirs, or give gin."""

    held: dict[Card, float]
    helps: dict[Card, float]
    attaches: dict[Card, float]
    finishes: dict[Card, float]


class Candidate(NamedTuple):
    """A move that `expert` weighs, the move that would follow a take, and the points that it trails by."""

    move: Move
    then: Move | None
    behind: float


class MovePoints(NamedTuple):
    """`points[move, sample]`: every move is tried in the same sampled deals, whose `weights` add up to 1."""

    points: Numbers
    weights: Numbers

    @property
    def means(self) -> Numbers:
        return self.points @ self.weights

    def gap(self, first: int, second: int) -> tuple[float, float]:
        """By how much the first move is better, and the standard error of that."""
        gaps = self.points[first] - self.points[second]
        mean = float(gaps @ self.weights)
        return mean, float(np.linalg.norm((gaps - mean) * self.weights))


def supposed_traits(view: View) -> Floats:
    """The opponent's: an ordinary club player's at first, and from the third deal `expert`'s reading."""
    trust = min(1, len(view.earlier) / _DEALS_TO_KNOW)
    traits: Floats = trust * reading_of(view)[1 - view.seat] + (1 - trust) * _ORDINARY
    return traits


def knocks_by_habit(view: View) -> bool:
    """Whether the opponent is read to knock early in a deal with almost any count, without weighing it."""
    traits = reading_of(view)[1 - view.seat]
    return bool(traits[EARLY_COUNT] * (1 - traits[WEIGHS_KNOCKS]) > _HABITUAL)


def _state(view: View, *, for_points: bool) -> State:
    state = state_of(view)
    state["reading"] = reading_of(view)
    state["reading"][1 - view.seat] = supposed_traits(view)
    set_payoffs(state, load_mind(), FOR_POINTS if for_points else int(state["goal"]), BETWEEN_EQUALS)
    return state


def read_hand(view: View) -> Reading:
    """The learned guess at the opponent's hand. Like every function here, it needs the view on turn."""
    mind, desk = thinking()
    guess_hand(_state(view, for_points=False), mind, desk)
    chances = (desk["guess"][name].tolist() for name in Reading._fields)
    return Reading(*({card: each[card] for card in PACK} for each in chances))


def sample_hands(
    view: View, count: int, seed: int = 0, *, for_points: bool = False
) -> list[tuple[CardSet, float]]:
    """Hands that the opponent may hold, with weights that add up to 1: those that `move_points` samples."""
    (mind, desk), (sampler, sketch) = thinking(), searching()
    state, hands, weights = _state(view, for_points=for_points), np.empty(count, np.int64), np.empty(count)
    search.sample_hands(state, mind, sampler, desk, sketch, as_int64(seed), hands, weights)
    weights /= weights.sum()
    return list(zip(map(CardSet.from_mask, hands.tolist()), weights.tolist(), strict=True))


def _scored(state: State, candidates: Sequence[int]) -> list[tuple[float, int]]:
    mind, desk = thinking()
    desk["candidates"][: len(candidates)] = candidates
    score_candidates(state, mind, desk, len(candidates))
    return sorted(zip(desk["scores"].tolist(), candidates, strict=False), reverse=True)


def _listed(state: State) -> list[int]:
    desk = thinking()[1]
    return list(desk["candidates"][: list_candidates(state, desk)].tolist())


def rank_moves(view: View) -> list[Candidate]:
    """The moves that `expert` would weigh if it played for points, best first. Hopeless ones are left out."""
    state = _state(view, for_points=True)
    listed = _listed(state)
    scored = _scored(state, listed) if len(listed) > 1 else [(0.0, listed[0])]
    ranked: dict[int, Candidate] = {}
    for score, code in scored:
        then = MOVES[code ^ AFTER_TAKING] if code & AFTER_TAKING else None
        behind = float((scored[0][0] - score) * state["payoff_unit"])
        ranked.setdefault(first_move(code), Candidate(MOVES[first_move(code)], then, behind))
    return list(ranked.values())


def _candidate_for(view: View, state: State, move: Move) -> int:
    if move.plain not in view.legal:
        raise IllegalError("illegal-move", Message("bot.illegal-move", move=move.text))
    if move.verb != "take":
        return CODES[move.plain.text]
    takes = [code for code in _listed(state) if code & AFTER_TAKING]
    takes = takes or [AFTER_TAKING | DISCARD | card for card in view.hand]
    return takes[0] if len(takes) == 1 else _scored(state, takes)[0][1]


def move_points(
    view: View, moves: Sequence[Move], samples: int, seed: int = 0, depth: int = 2, *, for_points: bool = True
) -> MovePoints:
    """The deal's expected points after each legal move, for an expert against the opponent as read.

    After the move, `depth` more choices are played out, and the value network rates the result. A take is
    followed by the expert's best discard. Without `for_points`, the figures follow the game type's
    `plays_for`: the change in the chance to reach the target first, the margin in totals, or deal points.
    """
    (mind, desk), (sampler, sketch) = thinking(), searching()
    state = _state(view, for_points=for_points)
    candidates = np.array([_candidate_for(view, state, move) for move in moves], np.int64)
    payoffs, weights = np.empty((len(moves), samples)), np.empty(samples)
    search.fill_payoffs(
        state, mind, sampler, desk, sketch, as_int64(seed), candidates, depth, payoffs, weights
    )
    return MovePoints(payoffs * state["payoff_unit"], weights / weights.sum())


def game_win_chance(terms: Terms, score: Pair, seat: Seat) -> float:
    """Between deals and between equals, the chance that this seat reaches the target first."""
    target = terms.points_to_win
    own, other = target - score[seat], target - score[1 - seat]
    return win_chance(load_mind(), own, other, max(own, other) <= TABLED_NEED, 0.0)
