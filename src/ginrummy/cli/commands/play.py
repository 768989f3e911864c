"""`ginrummy play`: a whole game against a bot, in the terminal."""

import json
from pathlib import Path
from random import Random, SystemRandom
from typing import Annotated

import typer

from ginrummy.bots import make_bot
from ginrummy.bots.ladder import NAMES, level_of
from ginrummy.cli import options
from ginrummy.cli.terminal_game import TerminalGame
from ginrummy.records import to_record
from ginrummy.rules import Game


def command(
    bot: Annotated[str, typer.Argument(help="Your opponent: " + ", ".join(NAMES) + ".")] = "club",
    variant: options.VariantOption = None,
    game: options.GameOption = None,
    target: options.TargetOption = None,
    terms: options.TermsOption = "{}",
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    record: Annotated[
        Path | None, typer.Option(help="A file to save the game in, to replay or review.")
    ] = None,
) -> None:
    """Play a game against a bot, here in the terminal."""
    rules = options.read_terms(terms, variant=variant, game=game, target=target)
    shuffler = SystemRandom() if seed is None else Random(seed)
    session = TerminalGame(
        Game.start(rules), NAMES[level_of(bot)].capitalize(), make_bot(bot, seed), shuffler
    )
    if record:
        # Find out now, not after the game, that the file cannot be written.
        record.open("a").close()
    try:
        session.play()
    finally:
        if record:
            record.write_text(json.dumps(to_record(session.game), indent=1) + "\n", "utf-8")
