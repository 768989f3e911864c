"""Splits a match into batches of games, and plays them on threads. Any number gives the same result."""

import json
import os
import secrets
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event
from time import perf_counter
from typing import TypeAlias

from ginrummy.bots.arena.batches import Batch, Forfeit, play_in_kernel, play_on_referee
from ginrummy.bots.arena.external_bots import COMMAND_PREFIX, command_words
from ginrummy.bots.arena.report import MatchReport
from ginrummy.bots.builtin import Bot, as_int64
from ginrummy.bots.kernel_state import kernel_can_play
from ginrummy.bots.ladder import level_of
from ginrummy.bots.profiles import LADDER, BotProfile
from ginrummy.bots.timeouts import MAX_TIMEOUT_SECONDS, TIMEOUT_SECONDS
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.records import to_record
from ginrummy.rules import Game, Terms, fields

Player: TypeAlias = str | Bot

MAX_GAMES = 10**9
MAX_WORKERS = 256

# Games in a batch, by the slower bot's level: under a second's work, so that Ctrl-C is soon noticed.
_KERNEL_BATCH_GAMES = (1000, 1000, 1000, 50, 50, 2)
# On the referee a batch is long enough to be worth starting a program, and short enough to keep threads busy.
_REFEREE_BATCHES, _MIN_BATCH_GAMES, _MAX_BATCH_GAMES = 16, 20, 500


def check_player(player: Player) -> object:
    """A built-in bot's profile, a checked `cmd:` line, or the object itself."""
    if isinstance(player, str):
        if not player.startswith(COMMAND_PREFIX):
            return LADDER[level_of(player)]
        command_words(player)
    elif not callable(getattr(player, "choose", None)) or isinstance(player, type):
        raise MalformedError("bad-player", Message("operator.arena.not-a-player", player=quote(player)))
    return player


def check_games(games: int) -> int:
    return fields.whole_number(Message("operator.arena.games"), games, 1, MAX_GAMES)


def check_timeout(seconds: float) -> None:
    if not 0 < seconds <= MAX_TIMEOUT_SECONDS:
        raise MalformedError("bad-field", Message("operator.arena.bad-timeout", limit=MAX_TIMEOUT_SECONDS))


def player_name(player: object) -> str:
    if isinstance(player, str):
        return player
    return str(getattr(player, "name", type(player).__name__))


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    play: Callable[[range], Batch], games: int, length: int, workers: int, stop: Event
) -> Generator[Batch, None, None]:
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[Batch]] = deque()
        try:
            for start in range(0, games, length):
                waiting.append(pool.submit(play, range(start, min(games, start + length))))
                if len(waiting) > 2 * workers:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def play_match(
    first: Player,
    second: Player,
    *,
    games: int = 1000,
    terms: Terms | None = None,
    seed: int | None = None,
    workers: int | None = None,
    timeout_seconds: float = TIMEOUT_SECONDS,
    records: str | os.PathLike[str] | None = None,
    on_progress: Callable[[int], None] = lambda _games: None,
    on_forfeit: Callable[[Forfeit], None] = lambda _forfeit: None,
) -> MatchReport:
    """Play two bots against each other. Each is a name, a `cmd:COMMAND`, or an object with `choose(view)`.

    `records` is a folder for a record of each game. The callbacks may come from any thread.
    """
    players, rules, stop = (check_player(first), check_player(second)), terms or Terms(), Event()
    games = check_games(games)
    workers = fields.whole_number("workers", _core_count() if workers is None else workers, 1, MAX_WORKERS)
    check_timeout(timeout_seconds)
    report = MatchReport(
        (player_name(players[0]), player_name(players[1])),
        rules,
        secrets.randbits(32) if seed is None else seed,
    )
    seed = as_int64(report.seed)
    levels = [LADDER.index(each) for each in players if isinstance(each, BotProfile)]
    in_kernel = len(levels) == len(players) and records is None and kernel_can_play(rules)
    if records is not None:
        Path(records).mkdir(parents=True, exist_ok=True)

    def on_game(number: int, game: Game, forfeit: Forfeit | None) -> None:
        if records is not None:
            record = to_record(game) | {"names": report.players[:: -1 if number & 1 else 1]}
            Path(records, f"game-{number + 1:06}.json").write_text(json.dumps(record) + "\n", "utf-8")
        if forfeit:
            on_forfeit(forfeit)
        on_progress(1)

    def play(batch: range) -> Batch:
        if not in_kernel:
            return play_on_referee(players, rules, seed, batch, timeout_seconds, stop, on_game)
        played = play_in_kernel((levels[0], levels[1]), rules, seed, batch)
        on_progress(len(batch))
        return played

    if in_kernel:
        length = _KERNEL_BATCH_GAMES[max(levels)]
    else:
        length = max(_MIN_BATCH_GAMES, min(_MAX_BATCH_GAMES, games // _REFEREE_BATCHES // 2 * 2))
    # An object may keep state, so it sees its games one at a time and in order.
    has_object = not all(isinstance(each, str | BotProfile) for each in players)
    started = perf_counter()
    batches = _in_order(play, games, length, 1 if has_object else workers, stop)
    with closing(batches):
        for batch in batches:
            report.add(batch)
    report.seconds = perf_counter() - started
    return report
