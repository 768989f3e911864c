"""`ginrummy replay`: a record, played again on the referee."""

from collections.abc import Sequence

from ginrummy.cli.formatting import SEAT_NAMES, format_terms, print_score
from ginrummy.cli.hands import OUTCOME_NAMES
from ginrummy.cli.inputs import RecordFile, record_answers
from ginrummy.cli.output import JsonFlag, print_json, print_line, print_table
from ginrummy.records import replay
from ginrummy.rules import Deal, Game
from ginrummy.rules.units import SEATS, Json

_MAX_NAME_LENGTH = 40


def command(file: RecordFile, as_json: JsonFlag = False) -> None:
    """Check every move of a game record, and show its score sheet."""
    for game, names in record_answers(file, lambda record: (replay(record), _names(record))):
        if as_json:
            result = game.result.as_json() if game.result else None
            print_json({"deals": [deal.score.as_json() for deal in game.deals], "result": result})
        else:
            _print_sheet(game, names)


def _names(record: Json) -> Sequence[str]:
    names = record.get("names")
    if not isinstance(names, list) or len(names) != len(SEATS) or names[0] == names[1]:
        return SEAT_NAMES
    return [
        " ".join(name.split())[:_MAX_NAME_LENGTH] if isinstance(name, str) and name.strip() else fallback
        for name, fallback in zip(names, SEAT_NAMES, strict=True)
    ]


def _print_sheet(game: Game, names: Sequence[str]) -> None:
    print_line(format_terms(game.terms), "bold")
    print_line()
    if game.deals:
        rows = [(number, *_sheet_row(deal)) for number, deal in enumerate(game.deals, 1)]
        print_table(("Deal", "Outcome", *names), rows, right=(0, 2, 3))
        print_line()
    print_score(game.pad, names)


def _sheet_row(deal: Deal) -> tuple[object, ...]:
    outcome, winner, points = deal.score
    words = OUTCOME_NAMES[outcome] if outcome else "Unfinished"
    if winner is not None and deal.doubled:
        words += ", doubled"
    return words, *(points if seat == winner else "" for seat in SEATS)
