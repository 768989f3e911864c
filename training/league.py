"""Whom the learner meets, and on what terms."""

from typing import Any

from ginrummy.kernel.chance import below, branch, fraction
from ginrummy.kernel.club import ALL_ADVICE, KNOCK_EARLY, club_move
from ginrummy.kernel.jit import kernel
from ginrummy.kernel.learned.critic import (
    A_GIN_SEEKER,
    A_LEARNER,
    AN_EARLY_KNOCKER,
    AN_EQUAL,
    THE_BASELINE,
)
from ginrummy.kernel.learned.policy import policy_candidate
from ginrummy.kernel.learned.records import Desk, Mind
from ginrummy.kernel.simple import simple_move
from ginrummy.kernel.state import FOR_MONEY, FOR_POINTS, MAX_POINTS, TO_WIN, UPCARD_LIMIT, State

# Each opponent, by the style that the critic is told, and its share of games.
LEAGUE = (
    (AN_EQUAL, 0.50),  # the learner itself, learning in both seats
    (THE_BASELINE, 0.24),  # `simple`
    (AN_EARLY_KNOCKER, 0.05),  # `club`
    (A_GIN_SEEKER, 0.05),  # `club`, never knocking
    (A_LEARNER, 0.08),  # a past version
    (A_LEARNER | AN_EARLY_KNOCKER, 0.04),  # a past version that cares only who wins the deal
    (A_LEARNER | A_GIN_SEEKER, 0.04),  # a past version that thinks nothing of a knock's points
)
# For looking for holes: one fixed opponent.
RIVAL_ONLY = ((A_LEARNER, 1.0), *((style, 0.0) for style, _ in LEAGUE[1:]))


@kernel
def pick_style(league: Any, seed: int) -> int:
    share = fraction(seed)
    for style, games in league:
        share -= games
        if share < 0:
            return int(style)
    return int(league[0][0])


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
def give_temperament(state: State, style: int) -> None:
    """Bend seat 1's payoffs, so that a past version plays in another style."""
    for points in range(1, MAX_POINTS + 1):
        if style == A_LEARNER | AN_EARLY_KNOCKER:
            state.payoffs[1, points], state.payoffs[1, -points] = 1.0, -1.0
        elif style == A_LEARNER | A_GIN_SEEKER:
            state.payoffs[1, points] *= min(1.0, (points / 30) ** 2)


@kernel
def opponent_candidate(state: State, style: int, past: Mind, desk: Desk, seed: int) -> int:
    if style & A_LEARNER:
        return policy_candidate(state, past, desk)
    if style == THE_BASELINE:
        return simple_move(state, seed)
    return club_move(state, seed, ALL_ADVICE & ~(KNOCK_EARLY if style == A_GIN_SEEKER else 0))
