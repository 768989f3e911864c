"""`ginrummy arena`: bots against each other, with intervals."""

import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ginrummy.bots.arena import Forfeit, MatchReport, play_match
from ginrummy.bots.arena.match import TIMEOUT_SECONDS, check_player
from ginrummy.bots.arena.report import MAX_FORFEITS_KEPT
from ginrummy.cli import options
from ginrummy.cli.arena_report import print_match, print_round_robin
from ginrummy.cli.output import JsonFlag, print_error, print_json
from ginrummy.errors import MalformedError
from ginrummy.messages import Message

MAX_PLAYERS = 26


def command(
    players: Annotated[list[str], typer.Argument(help="Two or more: each a bot's name, or cmd:COMMAND.")],
    games: Annotated[int, typer.Option(help="For each pairing.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    variant: options.VariantOption = None,
    game: options.GameOption = None,
    target: options.TargetOption = None,
    stake: options.StakeOption = None,
    buy_in: options.BuyInOption = None,
    terms: options.TermsOption = "{}",
    workers: Annotated[int | None, typer.Option(help="Games played at once. [default: all cores]")] = None,
    timeout: Annotated[float, typer.Option(help="Seconds that a program has for a move.")] = TIMEOUT_SECONDS,
    records: Annotated[Path | None, typer.Option(help="A folder for each game's record.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, each shuffle from both seats. Three or more play a round robin."""
    if not 2 <= len(players) <= MAX_PLAYERS:
        raise MalformedError("bad-player", Message("operator.arena.player-count", limit=MAX_PLAYERS))
    rules = options.read_terms(terms, variant=variant, game=game, target=target, stake=stake, buy_in=buy_in)
    for player in players:
        check_player(player)
    seed = secrets.randbits(32) if seed is None else seed
    pairings = list(combinations(range(len(players)), 2))
    reports: dict[tuple[int, int], MatchReport] = {}
    for first, second in pairings:
        pair = (players[first], players[second])
        with _progress_bar() as progress:
            reports[first, second] = play_match(
                *pair,
                games=games,
                terms=rules,
                seed=seed,
                workers=workers,
                timeout_seconds=timeout,
                records=records / f"{first + 1}-v-{second + 1}" if records and len(pairings) > 1 else records,
                on_progress=partial(
                    progress.advance, progress.add_task(f"{first + 1} v {second + 1}", total=games)
                ),
                on_forfeit=partial(_report_forfeit, pair, []),
            )
        if as_json:
            print_json(reports[first, second].as_json())
    if not as_json:
        print_round_robin(players, reports) if len(pairings) > 1 else print_match(reports[0, 1])


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """A progress bar on a terminal. SIGTERM and SIGHUP unwind as Ctrl-C does, so no bot is left running."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    handled = [each for each in endings if signal.getsignal(each) == signal.SIG_DFL]
    for each in handled:
        signal.signal(each, lambda number, _frame: sys.exit(128 + number))
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            yield progress
    finally:
        for each in handled:
            signal.signal(each, signal.SIG_DFL)


def _report_forfeit(pair: tuple[str, str], announced: list[Forfeit], forfeit: Forfeit) -> None:
    if len(announced) < MAX_FORFEITS_KEPT:
        announced.append(forfeit)
        print_error(f"Game {forfeit.game + 1} is forfeited: {pair[forfeit.player]} {forfeit.reason}")
