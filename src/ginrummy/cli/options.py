"""Options that several commands share: a room's database and settings, and a game's terms."""

from pathlib import Path
from typing import Annotated

import typer

from ginrummy.errors import GinError
from ginrummy.messages import Message
from ginrummy.records.files import parse_json
from ginrummy.rules import Terms
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS, chosen_terms

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="sqlite:///path or postgresql://…; by default, a file in your data folder."
    ),
]
SettingsOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The room's TOML settings file.")]

VariantOption = Annotated[
    str | None, typer.Option("--variant", help=", ".join(VARIANTS) + ". [default: gin]")
]
GameOption = Annotated[
    str | None, typer.Option("--game", help=", ".join(GAME_TYPES) + f". [default: {Terms.game}]")
]
TargetOption = Annotated[
    int | None, typer.Option("--target", help="The points that end a game. [default: 100]")
]
StakeOption = Annotated[
    int | None, typer.Option("--stake", help="In pence: for the game, or for each point. [default: 0]")
]
BuyInOption = Annotated[
    int | None, typer.Option("--buy-in", help="In pence, for a stake per point. [default: 0]")
]
TimeoutOption = Annotated[float, typer.Option(help="Seconds that a program has for a move.")]
TermsOption = Annotated[
    str,
    typer.Option(
        "--terms", help='Any terms as JSON, such as {"house": {"big_gin": true}}.', show_default=False
    ),
]


def read_terms(as_json: str, **options: object) -> Terms:
    """The terms in JSON, with any that were given as options laid over them."""
    try:
        given = parse_json(as_json, Message("field.it"))
    except GinError as error:
        raise error.at("--terms") from None
    return chosen_terms({**given, **{key: value for key, value in options.items() if value is not None}})
