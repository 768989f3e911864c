"""Turns likely decisions into puzzles. Each test is dearer than the one before, and samples afresh."""

from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from ginrummy.bots import make_bot
from ginrummy.bots.insight import AT_ONCE, move_points, rank_moves
from ginrummy.coach.discard_edges import main_edge
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.reasons import natural_rival
from ginrummy.practice.puzzles.answer import Answer
from ginrummy.practice.puzzles.puzzle import Puzzle, Shipped
from ginrummy.rules import Move, View, solve
from ginrummy.rules.move import DISCARDS
from ginrummy.rules.units import Json
from tools.experts import between_experts
from tools.puzzles.deals import candidates
from tools.puzzles.kinds import LATE, QUOTAS, SAFE_DISCARD

# The best move must lead every other by this many points, after taking off some standard errors.
MIN_MARGIN, ERRORS = 2.0, 3
_SCREEN_SAMPLES, _SCREEN_SEED, _SCREEN_MARGIN = 32, 1, 2.75
# These say only that the coach prefers a move, which teaches nothing.
VAGUE_REASONS = {
    f"coach.reason.{name}"
    for name in (
        "take-anyway",
        "leave-anyway",
        "breaks-meld",
        "discard-points",
        "did-better",
        "little-between",
    )
}
_PLAIN_KEYS = {
    "coach.reason.knock-holds-eager": "coach.reason.knock-holds",
    "coach.reason.undercut-waits": "coach.reason.undercut",
}

_EASIEST, _FOR_EACH_BOT_THAT_MISSES, _FOR_CHOOSING_A_CARD, _FOR_THE_LEAST_MARGIN = 800, 120, 100, 1000
_YARDSTICK_BOTS = ("beginner", "simple", "club")


def _passes_screen(view: View, best: Move) -> bool:
    rivals = [each.move for each in rank_moves(view) if each.move != best][:3]
    points = move_points(view, [best, *rivals], _SCREEN_SAMPLES, _SCREEN_SEED, AT_ONCE)
    return bool(rivals) and points.means[0] - max(points.means[1:]) >= _SCREEN_MARGIN


def confirm(view: View, best: Move) -> Evaluation | None:
    """Every legal move is tried on the coach's own samples, which the screen did not see."""
    evaluation = Evaluation(view)
    evaluation.points.run(*view.legal)
    gaps = (evaluation.points.gap(best, move) for move in view.legal if move != best)
    is_clear = all(size - ERRORS * error >= MIN_MARGIN for size, error in gaps)
    return evaluation if is_clear and evaluation.best == best else None


def _highest_loose(view: View) -> Move:
    loose = (card for card in solve(view.hand).unmatched if DISCARDS[card] in view.legal)
    return DISCARDS[max(loose, key=lambda card: card.rank)]


def is_about_safety(view: View, best: Move) -> bool:
    """Whether risk is the coach's main reason against the highest loose card."""
    highest = _highest_loose(view).card
    assert best.card
    assert highest
    edge = main_edge(Knowledge.of(view), best.card, highest)
    return edge is not None and edge.kind in ("risky-discard", "fed-opponent")


def _without_habits(sentence: Json) -> Json:
    if sentence["key"] not in _PLAIN_KEYS:
        return sentence
    values = {name: value for name, value in sentence["values"].items() if name != "count"}
    return {"key": _PLAIN_KEYS[sentence["key"]], "values": values}


def _answer(evaluation: Evaluation, kind: int) -> Answer | None:
    view = evaluation.view
    rival = _highest_loose(view) if kind % LATE == SAFE_DISCARD else natural_rival(evaluation)
    assert rival
    # The moves are valued as against an expert, but no reason may cite deals that the player never saw.
    answer = Answer.of(evaluation, rival)
    answer = replace(answer, why=[_without_habits(sentence) for sentence in answer.why])
    return None if any(sentence["key"] in VAGUE_REASONS for sentence in answer.why) else answer


def _estimated_rating(kind: int, puzzle: Puzzle) -> int:
    """A puzzle starts as harder if the weaker bots miss it, or its margin is narrow."""
    view, answer = puzzle.position.view(), puzzle.answer
    misses = sum(make_bot(bot, 0).choose(view).text != answer.best for bot in _YARDSTICK_BOTS)
    return round(
        _EASIEST
        + _FOR_EACH_BOT_THAT_MISSES * misses
        + _FOR_CHOOSING_A_CARD * (kind % LATE == SAFE_DISCARD)
        + _FOR_THE_LEAST_MARGIN * MIN_MARGIN / answer.margin
    )


def mine_deals(
    first: int, count: int, wanted: Counter[int], counts: Counter[str]
) -> Iterator[tuple[int, Puzzle]]:
    """At most one puzzle a deal, and `wanted` of each kind. `counts` gains how many pass each test."""
    counts["deals"] += count
    left = wanted.copy()
    for kind, position, best in candidates(first, count, wanted):
        if not left[kind]:
            continue
        view = between_experts(position.view())
        if kind % LATE == SAFE_DISCARD and not is_about_safety(view, best):
            continue
        counts["likely"] += 1
        if not _passes_screen(view, best):
            continue
        counts["past the screen"] += 1
        if (evaluation := confirm(view, best)) is None:
            continue
        counts["confirmed"] += 1
        if answer := _answer(evaluation, kind):
            left[kind] -= 1
            yield kind, Puzzle(position, answer)


def as_shipped(kind: int, puzzle: Puzzle) -> Shipped:
    theme, sort, _ = QUOTAS[kind]
    stored = msgspec.Raw(msgspec.json.encode(puzzle))
    return Shipped(puzzle.position.id, theme, sort, _estimated_rating(kind, puzzle), stored)
