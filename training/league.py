"""Whom the learner meets, and on what terms."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.deal import shuffle_and_deal
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.network import Floats
from ginrummy.kernel.learned.payoffs import set_payoffs
from ginrummy.kernel.learned.records import Mind
from ginrummy.kernel.state import FOR_MONEY, FOR_POINTS, MAX_POINTS, TO_WIN, UPCARD_LIMIT, State
from training.styles import (
    BEGINNER,
    CLUB,
    EXPERT,
    GIN_SEEKER,
    IS_LEARNER,
    SIMPLE,
    TEMPER,
    Style,
    random_style,
)

# An opponent is a style for each deal in turn. Longer games go round again.
PLANNED_DEALS = 12

_SELF = EXPERT.copy()
_SELF[IS_LEARNER] = 1
# Each fixed style's share of games. The rest are against random styles.
_FIXED = ((_SELF, 0.22), (EXPERT, 0.08), (SIMPLE, 0.26), (CLUB, 0.09), (GIN_SEEKER, 0.03), (BEGINNER, 0.02))
# The share of opponents who change their style, and the chance that they do before each deal.
_CHANGEABLE, _CHANGE = 0.07, 0.3


class League(NamedTuple):
    """`draw` gives one game's opponent. Without `is_varied`, every game is Match Play to 100."""

    draw: Callable[[np.random.Generator], list[Style]]
    is_varied: bool

    def opponents(self, seed: int, count: int) -> Floats:
        random = np.random.default_rng(seed % 2**64)
        return np.array([self.draw(random) for _ in range(count)])


def _any_style(random: np.random.Generator) -> Style:
    roll = random.random()
    for fixed, share in _FIXED:
        roll -= share
        if roll < 0:
            return fixed
    return random_style(random)


def _any_opponent(random: np.random.Generator) -> list[Style]:
    if random.random() >= _CHANGEABLE:
        return [_any_style(random)] * PLANNED_DEALS
    plan = [_any_style(random)]
    while len(plan) < PLANNED_DEALS:
        plan.append(_any_style(random) if random.random() < _CHANGE else plan[-1])
    return plan


EVERYONE = League(_any_opponent, is_varied=True)


def only(style: Style) -> League:
    return League(lambda _random: [style] * PLANNED_DEALS, is_varied=False)


@kernel
def pick_terms(state: State, seed: int, is_varied: bool) -> None:
    """Mostly Match Play to 100, with every other kind of table now and then."""
    rolls = [fraction(branch(seed, number)) if is_varied else 1.0 for number in range(7)]
    state.limit_rule = 0 if rolls[0] < 0.04 else UPCARD_LIMIT if rolls[0] < 0.16 else 10
    state.goal = FOR_MONEY if rolls[1] < 0.08 else FOR_POINTS if rolls[1] < 0.18 else TO_WIN
    state.target = 1 if rolls[2] < 0.12 else 50 if rolls[2] < 0.17 else 250 if rolls[2] < 0.19 else 100
    state.gin_bonus = state.undercut_bonus = 25
    state.per_deal_bonus, state.game_bonus = 26, 100
    if rolls[3] < 0.08:
        most = 100 if rolls[4] < 0.3 else 40
        state.gin_bonus, state.undercut_bonus = 1 + below(seed, most), 1 + below(branch(seed, 7), most)
    state.big_gin, state.spades_double = rolls[5] < 0.08, rolls[6] < 0.04
    state.dealer = branch(seed, 8) & 1
    for seat in range(2):
        state.score[seat] = state.deals_won[seat] = 0


@kernel
def start_deal(state: State, mind: Mind, style: Floats, seed: int) -> None:
    """Deal, and set the payoffs. Seat 1 has this style, and takes seat 0 for its equal."""
    shuffle_and_deal(state, seed)
    set_payoffs(state, mind, state.goal, (True, False))
    temper = style[TEMPER]
    for points in range(1, MAX_POINTS + 1):
        won, lost = state.payoffs[1, points], state.payoffs[1, -points]
        if style[IS_LEARNER]:
            # Both seats learn from one return, so the deal must be zero-sum.
            won, lost = -state.payoffs[0, -points], -state.payoffs[0, points]
        elif temper > 0:
            won, lost = won + temper * (1 - won), lost - temper * (1 + lost)
        else:
            won *= 1 + temper * (1 - min(1.0, (points / 30) ** 2))
        state.payoffs[1, points], state.payoffs[1, -points] = won, lost
