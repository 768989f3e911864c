"""`ginrummy bot`: a built-in bot, speaking as any program in the arena must."""

from typing import Annotated

import typer

from ginrummy.bots import make_bot
from ginrummy.bots.ladder import NAMES
from ginrummy.cli.inputs import answer_lines, input_lines
from ginrummy.messages import Message
from ginrummy.records.files import parse_json
from ginrummy.rules import View


def command(
    name: Annotated[str, typer.Argument(help=", ".join(NAMES) + ".")],
    seed: Annotated[int | None, typer.Option(help="With one seed, a view always gets the same move.")] = None,
) -> None:
    """Read a seat's view from each line of standard input, and answer each with a move."""
    bot = make_bot(name, seed)
    subject = Message("operator.view")
    for move in answer_lines(
        input_lines(), lambda line: bot.choose(View.from_json(parse_json(line, subject)))
    ):
        print(move, flush=True)
