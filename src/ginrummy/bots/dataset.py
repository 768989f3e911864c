"""Every decision of some games, as Parquet. Needs the `dataset` extra. docs/formats.md lists the columns."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, BinaryIO, TypeAlias

import numpy as np

from ginrummy.bots.observations import ACTION_NUMBERS, ACTIONS, OBSERVATION_SIZE, encode
from ginrummy.extras import needs_extra
from ginrummy.rules import Game, Played, View
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.units import Json, Seat, other

with needs_extra("dataset"):
    import pyarrow as pa
    from pyarrow.parquet import ParquetWriter

# Rows are turned into columns a batch at a time, and each row group is written and dropped when it is full.
_BATCH_ROWS, _GROUP_BATCHES = 512, 16

SCHEMA = pa.schema(
    [
        ("game", pa.int64()),
        ("source", pa.string()),
        ("deal", pa.int32()),
        ("seat", pa.int8()),
        ("player", pa.string()),
        ("view", pa.string()),
        ("earlier", pa.dictionary(pa.int32(), pa.string())),
        ("observation", pa.list_(pa.float32(), OBSERVATION_SIZE)),
        ("action_mask", pa.list_(pa.int8(), len(ACTIONS))),
        ("move", pa.string()),
        ("action", pa.int8()),
        ("deal_outcome", pa.string()),
        ("deal_points", pa.int32()),
        ("game_result", pa.int8()),
        ("game_margin", pa.int32()),
        ("game_end", pa.string()),
    ]
)


# A game, its players' names by seat, and the file that it was read from, where these are known.
NamedGame: TypeAlias = tuple[Game, Sequence[str | None], str | None]


def write_decisions(
    games: Iterable[NamedGame], file: BinaryIO, on_game: Callable[[], None]
) -> tuple[int, int]:
    """Write a row for each move. Returns the number of games, and of rows."""
    game_count = row_count = 0

    def all_rows() -> Iterator[Json]:
        nonlocal game_count
        for game_count, named in enumerate(games, 1):
            yield from _rows(game_count, *named)
            on_game()

    rows = all_rows()
    batches = map(_as_columns, iter(lambda: list(islice(rows, _BATCH_ROWS)), []))
    with ParquetWriter(file, SCHEMA, compression="zstd") as writer:
        while group := list(islice(batches, _GROUP_BATCHES)):
            writer.write_table(pa.Table.from_batches(group))
            row_count += sum(map(len, group))
            group.clear()
    return game_count, row_count


def _as_columns(rows: list[Json]) -> Any:
    def column(field: Any) -> Any:
        values = [row[field.name] for row in rows]
        if pa.types.is_fixed_size_list(field.type):
            return pa.FixedSizeListArray.from_arrays(np.concatenate(values), type=field.type)
        return pa.array(values, field.type)

    return pa.record_batch([column(field) for field in SCHEMA], schema=SCHEMA)


def _rows(number: int, game: Game, names: Sequence[str | None], source: str | None) -> Iterator[Json]:
    results, pad = (
        [_result(game, seat) for seat in range(2)],
        ScorePad.start(game.terms, game.pad.rake_percent),
    )
    for count, deal in enumerate(game.deals):
        outcome, winner, points = deal.score
        start = Game(pad, game.deals[:count]).deal(deal.deck, deal.dealer)
        # Both seats know the same of the earlier deals.
        earlier = _compact([each.as_json() for each in start.view(0).earlier])
        for view, played in _decisions(start, deal.moves):
            yield {
                "game": number,
                "source": source,
                "deal": count + 1,
                "seat": view.seat,
                "player": names[view.seat],
                "view": _compact({key: value for key, value in view.as_json().items() if key != "earlier"}),
                "earlier": earlier,
                **encode(view),
                "move": played.move.text,
                "action": ACTION_NUMBERS[played.move.text],
                "deal_outcome": outcome,
                "deal_points": outcome and (points if winner == view.seat else -points),
                **results[view.seat],
            }
        # The deal's own score, since its moves leave out the melds that a knock declared.
        pad = pad.won_by(*deal.win) if deal.win else pad


def _decisions(start: Game, moves: Iterable[Played]) -> Iterator[tuple[View, Played]]:
    deal = start.deals[-1]
    for played in moves:
        yield View.of(start.pad, deal, played.seat), played
        deal = deal.play(played.move)


def _result(game: Game, seat: Seat) -> Json:
    result, end = game.result, game.pad.end
    if result is None or game.pad.was_closed:
        return {"game_result": None, "game_margin": None, "game_end": end and end.reason}
    return {
        "game_result": 0 if result.winner is None else 1 if result.winner == seat else -1,
        "game_margin": result.totals[seat] - result.totals[other(seat)],
        "game_end": end.reason if end else "played",
    }


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
