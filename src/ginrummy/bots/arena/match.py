"""Shares a match out among threads. Its stretches do not depend on their number, nor does the result."""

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

from ginrummy.bots.arena.guests import COMMAND_PREFIX, command_words
from ginrummy.bots.arena.report import MatchReport
from ginrummy.bots.arena.stretch import Forfeit, Stretch, play_in_kernel, play_on_referee
from ginrummy.bots.builtin import Bot, as_word
from ginrummy.bots.ladder import LADDER, BotProfile, rung_of
from ginrummy.errors import MalformedError, quote
from ginrummy.rules import Game, Terms, fields, to_record

Player: TypeAlias = str | Bot

MOST_GAMES = 10**9
MOST_WORKERS = 256
TIMEOUT_SECONDS, LONGEST_TIMEOUT_SECONDS = 10.0, 3600.0

# By the slower player's rung: a fraction of a second's work, so that an interrupt is soon noticed.
_KERNEL_STRETCHES = (1000, 1000, 1000, 50, 2)
# Long enough that starting a program counts for little, and short enough to share out.
_REFEREE_STRETCHES, _SHORTEST_STRETCH, _LONGEST_STRETCH = 16, 20, 500


def entrant(player: Player) -> object:
    """A built-in bot's profile, a checked `cmd:` line, or the object itself."""
    if isinstance(player, str):
        if not player.startswith(COMMAND_PREFIX):
            return LADDER[rung_of(player)]
        command_words(player)
    elif not callable(getattr(player, "choose", None)) or isinstance(player, type):
        message = (
            f"{quote(player)} is no player. Give a bot's name, “cmd:COMMAND”, or an object with choose(view)."
        )
        raise MalformedError("bad-player", message)
    return player


def _name(player: object) -> str:
    if isinstance(player, str):
        return player
    return str(getattr(player, "name", type(player).__name__))


def _core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _in_order(
    play: Callable[[range], Stretch], games: int, length: int, workers: int, stop: Event
) -> Generator[Stretch, None, None]:
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[Stretch]] = deque()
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
    players, rules, stop = (entrant(first), entrant(second)), terms or Terms(), Event()
    games = fields.whole_number("The number of games", games, 1, MOST_GAMES)
    workers = fields.whole_number("workers", _core_count() if workers is None else workers, 1, MOST_WORKERS)
    if not 0 < timeout_seconds <= LONGEST_TIMEOUT_SECONDS:
        raise MalformedError(
            "bad-field", f"The time-out must be above 0, and up to {LONGEST_TIMEOUT_SECONDS:,g} seconds."
        )
    report = MatchReport(
        (_name(players[0]), _name(players[1])), rules, secrets.randbits(32) if seed is None else seed
    )
    word = as_word(report.seed)
    rungs = [LADDER.index(each) for each in players if isinstance(each, BotProfile)]
    in_kernel = len(rungs) == len(players) and records is None
    if records is not None:
        Path(records).mkdir(parents=True, exist_ok=True)

    def on_game(number: int, game: Game, forfeit: Forfeit | None) -> None:
        if records is not None:
            record = to_record(game) | {"names": report.players[:: -1 if number & 1 else 1]}
            Path(records, f"game-{number + 1:06}.json").write_text(json.dumps(record) + "\n", "utf-8")
        if forfeit:
            on_forfeit(forfeit)
        on_progress(1)

    def play(stretch: range) -> Stretch:
        if not in_kernel:
            return play_on_referee(players, rules, word, stretch, timeout_seconds, stop, on_game)
        played = play_in_kernel((rungs[0], rungs[1]), rules, word, stretch)
        on_progress(len(stretch))
        return played

    if in_kernel:
        length = _KERNEL_STRETCHES[max(rungs)]
    else:
        length = max(_SHORTEST_STRETCH, min(_LONGEST_STRETCH, games // _REFEREE_STRETCHES // 2 * 2))
    # An object may keep state, so it sees its games one at a time and in order.
    has_object = not all(isinstance(each, str | BotProfile) for each in players)
    started = perf_counter()
    stretches = _in_order(play, games, length, 1 if has_object else workers, stop)
    with closing(stretches):
        for stretch in stretches:
            report.add(stretch)
    report.seconds = perf_counter() - started
    return report
