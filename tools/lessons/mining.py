"""Finds, in deals that `expert` plays against itself, positions that show a lesson and have one best move."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeAlias

from ginrummy.bots.insight import move_points, rank_moves
from ginrummy.cards import Card
from ginrummy.coach.lessons.positions import Position
from ginrummy.coach.lessons.scene import Scene
from ginrummy.rules import Game, Move, View
from tools.lessons import discard_themes as throws
from tools.lessons import turn_themes as turns

Theme: TypeAlias = Callable[[Scene, Move], str | None]

# The best move must lead every other by this many points, after taking off two standard errors.
CLEAR_LEAD = 0.5
# Counts of samples. Most candidates fall at a glance. Each stage samples afresh, so luck does not carry over.
_GLANCE, _LOOK, _STUDY = 24, 250, 2000
MOST_DEALS = 100_000
# Any later, and the list of what was thrown would not fit a phone.
_LEAST_STOCK = 13


def _of_discards(theme: Callable[[Scene, Card], str | None]) -> Theme:
    def explain(scene: Scene, best: Move) -> str | None:
        could_knock = any(move.verb == "knock" for move in scene.view.legal)
        return theme(scene, best.card) if best.card and best.card in scene.loose and not could_knock else None

    return explain


def _discards(*themes: Callable[[Scene, Card], str | None]) -> list[Theme]:
    return [_of_discards(theme) for theme in themes]


THEMES: dict[int, list[Theme]] = {
    1: [turns.take_for_a_meld, turns.leave_half_a_meld, turns.leave_a_low_card],
    2: _discards(throws.hold_their_rank, throws.hold_their_neighbour, throws.hold_their_rank),
    3: _discards(throws.follow_their_discard, throws.break_a_dead_pair, throws.follow_their_discard),
    4: _discards(throws.shed_the_highest, throws.keep_a_high_draw, throws.drop_a_high_draw),
    5: [turns.knock_early, turns.play_on_late, turns.knock_early],
    6: _discards(*[throws.keep_a_triangle] * 3),
    7: _discards(*[throws.keep_the_open_ends] * 3),
    8: _discards(throws.break_a_buried_run, throws.break_a_blocked_draw, throws.break_a_buried_run),
}


def gaps(view: View, best: Move, others: Sequence[Move], samples: int) -> dict[Move, tuple[float, float]]:
    """The points by which each of the others trails, and the standard error. The count is also the seed."""
    points = move_points(view, [best, *others], samples, seed=samples)
    return {move: points.gap(0, index) for index, move in enumerate(others, 1)}


def _clear_losses(view: View, best: Move) -> dict[str, float] | None:
    for samples in (_GLANCE, _LOOK):
        found = gaps(view, best, [move for move in view.legal if move != best], samples)
        if any(gap < CLEAR_LEAD for gap, _ in found.values()):
            return None
    if close := [move for move, (gap, error) in found.items() if gap - 5 * error < CLEAR_LEAD]:
        found |= gaps(view, best, close, _STUDY)
    if any(gap - 2 * error < CLEAR_LEAD for gap, error in found.values()):
        return None
    return {move.text: round(gap, 1) for move, (gap, _) in found.items()}


def _decisions(shuffler: Random) -> Iterator[tuple[Game, View, Move]]:
    game = Game.start().deal(shuffler)
    while game.turn is not None and game.deals[-1].stock >= _LEAST_STOCK:
        view = game.view(game.turn)
        best = rank_moves(view)[0].move
        if len(view.legal) > 1:
            yield game, view, best
        game = game.play(best)


def _backfires(game: Game, best: Move) -> bool:
    """A sound knock is sometimes undercut, which would teach the opposite of the lesson."""
    return game.play(best).deals[-1].score.outcome == "undercut"


def mine(seed: int, themes: dict[int, list[Theme]] = THEMES) -> list[Position]:
    """A position for each theme, each from a different deal."""
    wanted = {(lesson, place): theme for lesson in themes for place, theme in enumerate(themes[lesson])}
    found: dict[tuple[int, int], Position] = {}
    shuffler = Random(seed)
    for _ in range(MOST_DEALS):
        for game, view, best in _decisions(shuffler):
            scene = Scene(view)
            fitting = [(slot, why) for slot, theme in wanted.items() if (why := theme(scene, best))]
            if fitting and not _backfires(game, best) and (losses := _clear_losses(view, best)):
                # The later lessons' themes are the rarer.
                (slot, why), deal = fitting[-1], game.deals[-1]
                deck, moves = " ".join(map(str, deal.deck)), [played.move.text for played in deal.moves]
                found[slot] = Position(slot[0], deal.dealer, deck, moves, best.text, why, losses)
                del wanted[slot]
                break
        if not wanted:
            return [found[slot] for slot in sorted(found)]
    raise RuntimeError(f"{MOST_DEALS:,} deals gave no position for these lessons and places: {[*wanted]}.")
