"""What each move is worth. All are tried on the same sampled deals, which follow from the view alone."""

import zlib
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ginrummy.bots.insight import (
    AT_ONCE,
    TO_THE_END,
    Candidate,
    MovePoints,
    game_win_chance,
    move_points,
    rank_moves,
)
from ginrummy.cards import PACK, CardSet
from ginrummy.coach.showdowns import Showdowns, stated_undercut_chance
from ginrummy.rules import Deal, Move, View
from ginrummy.rules.layout import HAND_SIZE, deadwood_after_discards
from ginrummy.rules.move import TAKE
from ginrummy.rules.units import by_seat

SAMPLES = 384
# A gap of this many standard errors is taken to be real, and not sampling noise.
CLEAR_ERRORS = 3
MIN_MISTAKE_POINTS = 1.0

_MAX_CONTENDERS = 3
_IN_CONTENTION_POINTS = 2.0
# This near the target, the move worth most points may not be the one likeliest to win the game.
_NEAR_TARGET_POINTS = 30
# A move that loses less of the chance to win than this can still be called close.
_CLOSE_WIN_CHANCE = 0.02


class Gap(NamedTuple):
    """How much better one move is than another, and the standard error of that."""

    size: float
    error: float

    @property
    def is_clear(self) -> bool:
        return self.size > CLEAR_ERRORS * self.error


def seed_of(view: View) -> int:
    return zlib.crc32(" ".join(map(str, (view.hand, *view.pile))).encode())


def is_knock(move: Move) -> bool:
    return move.verb in ("knock", "big-gin")


class Trials:
    """Each move's sampled results, in points or in the chance to win. They are computed when first needed."""

    def __init__(
        self, view: View, *, for_points: bool, play_out: bool = False, samples: int = SAMPLES
    ) -> None:
        self._view, self._for_points, self._samples = view, for_points, samples
        # The critic network never saw gin passed up in training, so such deals are played to the end instead.
        self._depth = TO_THE_END if play_out or _is_gin_on_offer(view) else AT_ONCE
        self._tried: dict[Move, MovePoints] = {}

    def run(self, *moves: Move) -> None:
        """Trying moves together is quicker, and gives each the same results as it would get alone."""
        if fresh := [move for move in dict.fromkeys(moves) if move not in self._tried]:
            view = self._view
            found = move_points(
                view, fresh, self._samples, seed_of(view), self._depth, for_points=self._for_points
            )
            for move, row in zip(fresh, found.points, strict=True):
                self._tried[move] = MovePoints(row, found.weights)

    def results(self, move: Move) -> MovePoints:
        self.run(move)
        return self._tried[move]

    def mean(self, move: Move) -> float:
        return float(self.results(move).means)

    def gap(self, better: Move, worse: Move) -> Gap:
        if better == worse:
            return Gap(0.0, 0.0)
        self.run(better, worse)
        first, second = self.results(better), self.results(worse)
        return Gap(*MovePoints(np.stack([first.points, second.points]), first.weights).gap(0, 1))

    def leader(self, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        self.run(*moves)
        return max(moves, key=self.mean)


class Evaluation:
    """One decision. `expert`'s policy shortlists the moves, and trials choose between them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.points = Trials(view, for_points=True)
        # A knock may nearly decide the game. The critic is too coarse for that choice, so it is played out.
        can_knock = any(map(is_knock, view.legal))
        self.game = Trials(view, for_points=False, play_out=can_knock) if _is_near_target(view) else None

    @cached_property
    def candidates(self) -> list[Candidate]:
        return rank_moves(self.view)

    @cached_property
    def contenders(self) -> list[Move]:
        """The shortlist. Where a knock is possible, it always holds one knock and one way to play on."""
        leading = [each.move for each in self.candidates if each.behind <= _IN_CONTENTION_POINTS]
        moves = [each.move for each in self.candidates]
        knocks, others = [move for move in moves if is_knock(move)], [m for m in moves if not is_knock(m)]
        return list(dict.fromkeys([*leading[:_MAX_CONTENDERS], *knocks[:1], *others[:1]]))

    @cached_property
    def best(self) -> Move:
        """The move worth most points, unless near the target another is clearly likelier to win."""
        richest = self.points.leader(self.contenders)
        if self.game is None:
            return richest
        surest = self.game.leader(self.contenders)
        # In the last deal points mean nothing, so they are no reason to pass up the likeliest win.
        ends_it = self.is_last_deal and is_knock(surest)
        return surest if ends_it or self.game.gap(surest, richest).is_clear else richest

    @property
    def plays_for_the_game(self) -> bool:
        """Whether the best move gives up points in this deal for the sake of the game's result."""
        return self.best != self.points.leader(self.contenders)

    @property
    def is_last_deal(self) -> bool:
        """Whether any score at all ends the game, as in First to Knock. Points then mean nothing."""
        view = self.view
        return self.has_win_chances and view.terms.points_to_win - min(view.score) <= 1

    @property
    def has_win_chances(self) -> bool:
        return self.game is not None and self.view.terms.game_type.plays_for == "target"

    @cached_property
    def after_taking(self) -> "Evaluation":
        """The decision that follows a take: the very one that the next hint will make."""
        return Evaluation(_view_after_taking(self.view))

    @cached_property
    def runner_up(self) -> Move | None:
        others = [move for move in self.contenders if move != self.best]
        others = others or [each.move for each in self.candidates if each.move != self.best][:1]
        return self.points.leader(others) if others else None

    def loss(self, move: Move) -> Gap:
        size, error = self.points.gap(self.best, move)
        return Gap(max(0.0, size), error)

    def is_mistake(self, move: Move) -> bool:
        loss = self.loss(move)
        if loss.size < MIN_MISTAKE_POINTS or not loss.is_clear:
            return False
        return not self.suits_the_score(move)

    def suits_the_score(self, move: Move) -> bool:
        """Whether, near the target, a move does as much to win the game as the best one does."""
        if self.game is None:
            return False
        size, error = self.game.gap(self.best, move)
        return size <= error

    def is_close(self, move: Move) -> bool:
        """Whether a move is no mistake, and gives up little of the chance to win."""
        if self.plays_for_the_game or self.is_mistake(move):
            return False
        if not self.is_clearly_less_sure(move):
            return True
        return self.win_chance(self.best) - self.win_chance(move) < _CLOSE_WIN_CHANCE

    def is_clearly_less_sure(self, move: Move) -> bool:
        """Whether, near the target, a move is clearly less likely to win the game than the best."""
        return self.game is not None and self.has_win_chances and self.game.gap(self.best, move).is_clear

    def win_chance(self, move: Move) -> float:
        """The chance to win the game after a move, where `has_win_chances`."""
        assert self.game
        view = self.view
        return game_win_chance(view.terms, view.score, view.seat) + self.game.mean(move)

    def showdowns(self, knock: Move, *, for_points: bool = True) -> Showdowns:
        """A knock, which may declare a layout, in the same sampled deals as every other move."""
        return Showdowns.of(self.view, knock, SAMPLES, seed_of(self.view), for_points=for_points)

    def undercut_chance(self, knock: Move) -> float:
        """For a knock short of gin, in the automatic layout, whose trials have scored the showdowns."""
        points, weights = self.points.results(knock)
        return stated_undercut_chance(self.view, float((points <= 0) @ weights))

    def playing_on(self) -> Move | None:
        """The best move that is no knock, where the rules leave one."""
        others = [move for move in self.contenders if not is_knock(move)]
        return self.points.leader(others) if others else None


def with_knock_limit(view: View, limit: int) -> View:
    """An analysis may set a lower limit than its terms do."""
    after = deadwood_after_discards(view.hand) if len(view.hand) > HAND_SIZE else {}
    legal = [move for move in view.legal if move.verb != "knock" or (move.card and after[move.card] <= limit)]
    return replace(view, knock_limit=limit, legal=tuple(legal))


def _view_after_taking(view: View) -> View:
    # A take uses no hidden card, so the referee can play it on a deal that knows only the upcard.
    deck, hands = (view.upcard or view.pile[-1],) * len(PACK), by_seat(view.seat, view.hand, CardSet())
    deal = Deal(
        view.terms, view.dealer, deck, hands, view.pile, view.seat, view.stock, moves=view.moves
    ).play(TAKE)
    taken = replace(view, hand=deal.hands[view.seat], pile=deal.pile, moves=deal.moves, legal=deal.legal)
    return with_knock_limit(taken, view.knock_limit)


def _is_near_target(view: View) -> bool:
    terms = view.terms
    if terms.game_type.plays_for == "points":
        return False
    return terms.points_to_win - max(view.score) <= _NEAR_TARGET_POINTS


def _is_gin_on_offer(view: View) -> bool:
    reach = view.hand.plus(view.pile[-1]) if TAKE in view.legal else view.hand
    return len(reach) > HAND_SIZE and 0 in deadwood_after_discards(reach).values()
