"""`ginrummy dataset`: every decision of some games, as Parquet."""

import secrets
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.bots.timeouts import TIMEOUT_SECONDS
from ginrummy.cli import options
from ginrummy.cli.new_file import new_file
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message

DEFAULT_GAMES = 100


def command(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
    records: Annotated[
        list[str] | None, typer.Argument(help="Game records, folders of them, or - to read one per line.")
    ] = None,
    bots: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="FIRST SECOND", help="Play the games: each is a bot's name, or cmd:COMMAND."),
    ] = None,
    games: Annotated[int | None, typer.Option(help=f"For --bots. [default: {DEFAULT_GAMES}]")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games as `arena`.")] = None,
    variant: options.VariantOption = None,
    game: options.GameOption = None,
    target: options.TargetOption = None,
    stake: options.StakeOption = None,
    buy_in: options.BuyInOption = None,
    terms: options.TermsOption = "{}",
    timeout: options.TimeoutOption = TIMEOUT_SECONDS,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write every decision of some games as Parquet: the view, the move, and how it turned out."""
    try:
        from ginrummy.bots.dataset import write_decisions
    except ModuleNotFoundError as error:
        raise GinError("no-extra", Message("verbatim", text=str(error))) from None
    from ginrummy.cli.dataset_sources import played_games, recorded_games
    from ginrummy.cli.matches import progress_bar

    if bool(records) == bool(bots):
        raise MalformedError("bad-field", Message("operator.dataset.sources"))
    chosen = {"variant": variant, "game": game, "target": target, "stake": stake, "buy_in": buy_in}
    if bots:
        games = DEFAULT_GAMES if games is None else games
        seed = secrets.randbits(32) if seed is None else seed
        source = played_games(bots, games, options.read_terms(terms, **chosen), seed, timeout)
    elif (terms, timeout) != ("{}", TIMEOUT_SECONDS) or {games, seed, *chosen.values()} != {None}:
        raise MalformedError("bad-field", Message("operator.dataset.only-for-bots"))
    else:
        source = recorded_games(records or [])
    with progress_bar() as progress, new_file(output, replace=force) as file, closing(source):
        task = progress.add_task("Games", total=games)
        count, decisions = write_decisions(source, file, partial(progress.advance, task))
        if not decisions:
            raise MalformedError("no-input", Message("operator.dataset.no-decisions"))
    if as_json:
        print_json({"file": str(output), "games": count, "decisions": decisions, "seed": seed})
    else:
        made = Message("operator.dataset.games", count=count)
        print_line(Message("operator.dataset.written", count=decisions, games=made, file=str(output)))
        if bots:
            print_line(f"Seed {seed}", "dim")
