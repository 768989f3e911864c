"""A ladder is its entrants in order, top first. Newcomers join at the end."""

from collections.abc import Sequence

MAX_REACH = 5


def within_reach(ladder: Sequence[str], challenger: str) -> list[str]:
    """Those whom this player may challenge."""
    rung = ladder.index(challenger)
    return list(ladder[max(0, rung - MAX_REACH) : rung])


def after_win(ladder: Sequence[str], challenger: str, defender: str) -> list[str]:
    """The challenger climbs half the gap as it now stands, rounded up. One already above stays there."""
    moved = list(ladder)
    rung = moved.index(challenger)
    gap = max(0, rung - moved.index(defender))
    moved.insert(rung - (gap + 1) // 2, moved.pop(rung))
    return moved
