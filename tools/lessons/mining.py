"""Finds, in deals that `expert` plays against itself, positions that show a lesson and have one best move."""

from collections.abc import Iterator, Sequence
from random import Random

from ginrummy.bots.insight import move_points, rank_moves
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.lessons.positions import Position
from ginrummy.rules import Game, Move, View
from tools.experts import between_experts
from tools.lessons.themes import THEMES, Theme

# The best move must lead every other by this many points, after taking off two standard errors.
CLEAR_LEAD = 0.5
# Most positions fail on a few samples, so those come first. Each stage samples afresh.
_FEW_SAMPLES, _MORE_SAMPLES, _MANY_SAMPLES = 24, 250, 2000
MAX_DEALS = 100_000
# Any later, and the list of what was thrown would not fit a phone.
_MIN_STOCK = 13


def gaps(view: View, best: Move, others: Sequence[Move], samples: int) -> dict[Move, tuple[float, float]]:
    """The points by which each of the others trails, and the standard error. The count is also the seed."""
    points = move_points(between_experts(view), [best, *others], samples, seed=samples)
    return {move: points.gap(0, index) for index, move in enumerate(others, 1)}


def _clear_losses(view: View, best: Move) -> dict[str, float] | None:
    for samples in (_FEW_SAMPLES, _MORE_SAMPLES):
        found = gaps(view, best, [move for move in view.legal if move != best], samples)
        if any(gap < CLEAR_LEAD for gap, _ in found.values()):
            return None
    if close := [move for move, (gap, error) in found.items() if gap - 5 * error < CLEAR_LEAD]:
        found |= gaps(view, best, close, _MANY_SAMPLES)
    if any(gap - 2 * error < CLEAR_LEAD for gap, error in found.values()):
        return None
    return {move.text: round(gap, 1) for move, (gap, _) in found.items()}


def _decisions(shuffler: Random) -> Iterator[tuple[Game, View, Move]]:
    game = Game.start().deal(shuffler)
    while game.turn is not None and game.deals[-1].stock >= _MIN_STOCK:
        view = game.view(game.turn)
        best = rank_moves(between_experts(view))[0].move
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
    for _ in range(MAX_DEALS):
        for game, view, best in _decisions(shuffler):
            known = Knowledge.of(view)
            fitting = [(slot, why) for slot, theme in wanted.items() if (why := theme(known, best))]
            if fitting and not _backfires(game, best) and (losses := _clear_losses(view, best)):
                # Where several themes fit, fill the last, since later lessons' positions are harder to find.
                (slot, why), deal = fitting[-1], game.deals[-1]
                deck, moves = " ".join(map(str, deal.deck)), [played.move.text for played in deal.moves]
                found[slot] = Position(slot[0], deal.dealer, deck, moves, best.text, why, losses)
                del wanted[slot]
                break
        if not wanted:
            return [found[slot] for slot in sorted(found)]
    raise RuntimeError(f"{MAX_DEALS:,} deals gave no position for these lessons and places: {[*wanted]}.")
