"""Games that are scored side by side, as the table, the score pad and How to play all draw them."""

from collections.abc import Callable, Iterator, Sequence

from ginrummy.messages import Message
from ginrummy.room.table.message import ColumnEntryJson, ColumnJson, LineJson
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.scoring.lines import Column, total


def columns_json(
    pad: ScorePad, deals: Sequence[int] | None = None, render: Callable[[Message], str] = str
) -> list[ColumnJson]:
    """`deals` is the index of the deal that each of the pad's wins came in, where some deals were void."""
    return [
        ColumnJson(
            entries=list(_entries(pad, column, deals or range(len(pad.wins)))),
            score=column.score,
            winner=column.winner,
            lines=[LineJson(line.key, render(line.label_message), line.points) for line in column.lines],
            totals=total(column.lines),
        )
        for column in pad.columns
    ]


def _entries(pad: ScorePad, column: Column, deals: Sequence[int]) -> Iterator[ColumnEntryJson]:
    running = [0, 0]
    for place in column.entries:
        win = pad.wins[place]
        running[win.seat] += win.points
        yield ColumnEntryJson(deals[place], win.seat, running[win.seat])
