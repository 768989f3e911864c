"""`ginrummy review`: the coach's verdict on each decision in a record."""

from typing import Annotated

import typer

from ginrummy.cli.formatting import format_terms
from ginrummy.cli.inputs import RecordFile, record_answers
from ginrummy.cli.output import JsonFlag, print_json, print_line, print_table
from ginrummy.messages import Message
from ginrummy.records import replay
from ginrummy.rules import Game, Move, fields
from ginrummy.rules.units import Json, Seat

_COLUMNS = ("deal", "move", "played", "verdict", "loss", "why")


def command(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="Whose decisions to review: 0 or 1.")] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Review one seat's play: the best move at each decision, the points lost, and why."""
    seat = fields.seat_number("--seat", seat)
    for game in record_answers(file, replay):
        found = _review_with_progress(game, seat)
        if as_json:
            print_json(found)
        else:
            print_line(
                str(Message("operator.review.title", terms=format_terms(game.terms), seat=seat)), "bold"
            )
            _say_review(found)


def _review_with_progress(game: Game, seat: Seat) -> Json:
    # Imported late, so that `ginrummy --help` need not load the learned bots.
    from ginrummy.cli.progress import terminal_progress
    from ginrummy.coach import review

    with terminal_progress() as progress:
        task = progress.add_task(str(Message("operator.review.working")), total=1)
        return review(game, seat, lambda done: progress.update(task, completed=done))


def _move_words(text: str) -> str:
    move = Move.parse(text)
    return f"{move.verb} {move.card.symbol}" if move.card else move.verb


def _say_review(found: Json) -> None:
    decisions, split = found["decisions"], found["luck_and_skill"]
    if found["accuracy"] is None:
        print_line(str(Message("operator.review.no-choice")))
        return
    mistakes = Message("operator.review.mistakes", count=sum(kind["count"] for kind in found["kinds"]))
    print_line(
        str(
            Message(
                "operator.review.accuracy",
                accuracy=found["accuracy"],
                mistakes=mistakes,
                count=len(decisions),
            )
        )
    )
    print_line(str(Message("operator.review.margin", **split)))
    for number in found["costliest"]:
        each = decisions[number]
        print_line()
        place = {"deal": each["deal"] + 1, "move": each["move"] + 1}
        cost = Message("operator.review.cost", **place, played=_move_words(each["played"]), loss=each["loss"])
        print_line(str(cost), "bold")
        print_line(" ".join([each["reason"], each["advice"]["text"] if each["advice"] else ""]).strip())
    print_line()
    rows = [
        (
            *(each["deal"] + 1, each["move"] + 1, _move_words(each["played"]), each["grade"]),
            *((f"{each['loss']:.1f}", each["reason"]) if each["played"] != each["best"] else ("", "")),
        )
        for each in decisions
    ]
    headings = [str(Message(f"operator.review.column.{name}")) for name in _COLUMNS]
    print_table(headings, rows, right=(0, 1, 4))
