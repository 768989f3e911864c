"""A score sheet as CSV: a row for each deal, then the lines of the totals, with a column for each player."""

from collections.abc import Iterator, Sequence

from ginrummy.messages import Message
from ginrummy.rules.units import SEATS, by_seat
from ginrummy.web.pad.message import EntryJson, PadJson
from ginrummy.web.spreadsheet import Row

# The columns before the points: the hand, its dealer, how it ended, and the two counts.
_WORD_COLUMNS = 5


def pad_rows(pad: PadJson) -> list[Row]:
    """A name is always inside a phrase, so that it stays text."""
    rows = [_headings(pad), *(_deal(pad, *each) for each in enumerate(pad.deals, 1)), *_sums(pad)]
    return [row + [None] * (len(rows[0]) - len(row)) for row in rows]


def _headings(pad: PadJson) -> Row:
    games = range(1, len(pad.games) + 1)
    return [
        Message("pad.column.hand"),
        Message("pad.column.dealer"),
        Message("pad.column.result"),
        *(Message("pad.column.count", name=name) for name in pad.names),
        *(Message("pad.column.points", name=name) for name in pad.names),
        *(Message("pad.column.game", game=game, name=name) for game in games for name in pad.names),
    ]


def _deal(pad: PadJson, number: int, deal: EntryJson) -> Row:
    counts, dealer = deal.counts, Message("pad.cell.dealer", name=pad.names[deal.dealer])
    if deal.winner is None or counts.knocker is None:
        return [number, dealer, Message("pad.cell.void")]
    result = Message(f"pad.cell.won.{deal.outcome}", name=pad.names[deal.winner])
    if counts.spade_upcard:
        result = Message("pad.cell.doubled", result=result)
    called = by_seat(counts.knocker, counts.knocker_count, counts.defender_count)
    if deal.score is None:
        return [number, dealer, Message("pad.cell.not-counted", result=result), *called]
    points = [deal.points if seat == deal.winner else None for seat in SEATS]
    in_games = (each if game in deal.games else None for game in range(len(pad.games)) for each in points)
    return [number, dealer, result, *called, *points, *in_games]


def _sums(pad: PadJson) -> Iterator[Row]:
    def row(label: object, *pairs: Sequence[object]) -> Row:
        return [label, *[None] * (_WORD_COLUMNS - 1), *(cell for pair in pairs for cell in pair)]

    if pad.games:
        for lines in zip(*(game.lines for game in pad.games), strict=True):
            yield row(Message(f"score-line.{lines[0].key}"), (None, None), *(line.points for line in lines))
    else:
        yield from (row(Message(f"score-line.{line.key}"), line.points) for line in pad.lines)
    total = Message("pad.cell.total" if pad.finished else "pad.cell.total-so-far")
    yield row(total, pad.totals, *(game.totals for game in pad.games))
    if pad.stake and pad.owed:
        stake = {"stake": pad.stake.per_point, "currency": pad.stake.currency}
        yield row(Message("pad.cell.owed", **stake), by_seat(pad.owed.to, pad.owed.amount, None))
