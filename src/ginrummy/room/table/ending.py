"""How a finished table ended, for whatever arranged its game."""

from typing import Literal, NamedTuple

from ginrummy.room.table.state import Table
from ginrummy.rules.units import SEATS, Pair, Seat, other


class Ending(NamedTuple):
    """`conceded` is a resignation or a forfeit. A `walkover` was never dealt, and is never rated."""

    how: Literal["played", "time", "conceded", "walkover", "closed"]
    # Deal points, with no end bonuses and each deal counted once.
    points: Pair
    # None for a tie, a closed table, or a walkover to which neither came.
    winner: Seat | None
    # In a walkover: who did not come in time, or left.
    absent: tuple[Seat, ...] = ()


def ending_of(table: Table) -> Ending:
    pad = table.game.pad
    assert table.result, "The table is still in play"
    winner = table.result["winner"]
    if pad.end is None:
        return Ending("played", pad.score, winner)
    if pad.end.seat is None:
        return Ending("closed" if pad.was_closed else "time", pad.score, winner)
    if table.dealt:
        return Ending("played" if pad.end.loser is None else "conceded", pad.score, winner)
    if table.outcome == "no-show" and table.arrival is None:
        return Ending("walkover", pad.score, None, tuple(SEATS))
    return Ending("walkover", pad.score, other(pad.end.seat), (pad.end.seat,))
