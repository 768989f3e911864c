"""Measures shipped puzzles again, on samples that played no part in choosing them."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, median

from ginrummy.bots.insight import AT_ONCE, TO_THE_END, move_points
from ginrummy.coach.evaluation import MIN_MISTAKE_POINTS
from ginrummy.practice.puzzles.puzzle import THEMES, Puzzle, Shipped
from ginrummy.rules import Move
from tools.experts import between_experts
from tools.puzzles.mining import ERRORS, MIN_MARGIN

SAMPLES, PLAY_OUTS, RECHECK_SAMPLES = 384, 1000, 128
_SEED, _RECHECK_SEED = 2, 3

_HEADINGS = (
    "Theme",
    "Puzzles",
    "Margin: least, median",
    "Audited",
    "Their mean margin",
    "Measured afresh",
    f"Still {MIN_MARGIN:g} or more",
    "Played out",
    "Behind when played out; clearly",
)


def _lead(puzzle: Puzzle, samples: int, depth: int, seed: int = _SEED) -> tuple[float, float]:
    """Over the move that came second, and the standard error."""
    answer = puzzle.answer
    moves = [Move.parse(answer.best), Move.parse(min(answer.losses, key=answer.losses.__getitem__))]
    return move_points(between_experts(puzzle.position.view()), moves, samples, seed, depth).gap(0, 1)


def still_sound(shipped: Sequence[Shipped]) -> list[Shipped]:
    """Those in which, by the present weights, the move that came second would still be a mistake."""
    return [
        each
        for each in shipped
        if _lead(each.puzzle, RECHECK_SAMPLES, AT_ONCE, _RECHECK_SEED)[0] >= MIN_MISTAKE_POINTS
    ]


def _row(theme: str, puzzles: Sequence[Puzzle], count: int) -> tuple[object, ...]:
    margins = [each.answer.margin for each in puzzles]
    picked = Random(_SEED).sample(puzzles, min(count, len(puzzles)))
    fresh = [_lead(each, SAMPLES, AT_ONCE)[0] for each in picked]
    played = [_lead(each, PLAY_OUTS, TO_THE_END) for each in picked]
    return (
        theme,
        len(puzzles),
        f"{min(margins):.1f}, {median(margins):.1f}",
        len(picked),
        f"{fmean(each.answer.margin for each in picked):.2f}",
        f"{fmean(fresh):.2f}",
        sum(lead >= MIN_MARGIN for lead in fresh),
        f"{fmean(lead for lead, _ in played):.2f}",
        f"{sum(lead < 0 for lead, _ in played)}; {sum(lead + ERRORS * error < 0 for lead, error in played)}",
    )


def audit_table(shipped: Sequence[Shipped], count: int) -> str:
    """In Markdown, for `count` puzzles of each theme."""
    by_theme = {theme: [each.puzzle for each in shipped if each.theme == theme] for theme in THEMES}
    rows = [_row(theme, puzzles, count) for theme, puzzles in by_theme.items() if puzzles]
    lines = [_HEADINGS, ("---", *["--:"] * (len(_HEADINGS) - 1)), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
