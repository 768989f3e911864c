"""`ginrummy arena`: bots against each other, with intervals."""

import secrets
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Annotated

import typer

from ginrummy.bots.timeouts import TIMEOUT_SECONDS
from ginrummy.cli import options
from ginrummy.cli.output import JsonFlag, print_json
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
    timeout: options.TimeoutOption = TIMEOUT_SECONDS,
    records: Annotated[Path | None, typer.Option(help="A folder for each game's record.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other, each shuffle from both seats. Three or more play a round robin."""
    from ginrummy.bots.arena import MatchReport, play_match
    from ginrummy.bots.arena.match import check_player
    from ginrummy.cli.arena_report import print_match, print_round_robin
    from ginrummy.cli.matches import forfeit_reporter, progress_bar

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
        with progress_bar() as progress:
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
                on_forfeit=forfeit_reporter(pair),
            )
        if as_json:
            print_json(reports[first, second].as_json())
    if not as_json:
        print_round_robin(players, reports) if len(pairings) > 1 else print_match(reports[0, 1])
