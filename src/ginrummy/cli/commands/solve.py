"""`ginrummy solve`: a hand's best melds."""

from typing import Annotated

import typer

from ginrummy.cli.hands import format_layout
from ginrummy.cli.inputs import answers
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.rules import solve


def command(
    cards: Annotated[
        list[str],
        typer.Argument(
            metavar="CARDS", help="1 to 11 cards, such as 10h jh qh, or - to read a hand per line."
        ),
    ],
    as_json: JsonFlag = False,
) -> None:
    """Find the melds that leave a hand the least deadwood."""
    for layout in answers(cards, solve):
        if as_json:
            print_json(layout.as_json())
        else:
            print_line(format_layout(layout))
