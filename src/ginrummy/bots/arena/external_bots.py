"""Other people's bots, as programs or Python objects. Whatever one does wrong costs it only that game."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Any, cast

from ginrummy.errors import GinError, MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules import Move, View
from ginrummy.rules.move import MAX_MOVE_LENGTH

COMMAND_PREFIX = "cmd:"
# A bot's first answer may take this many time-outs, since it has to start up as well.
START_UP_FACTOR = 5

_STOP_CHECK_SECONDS = 0.2
_EXIT_GRACE_SECONDS = 0.5


class ForfeitError(Exception):
    """The bot has lost this game by going wrong. The argument is a `Message` that says how."""


class StoppedError(Exception):
    """The match was called off."""


def split_command(command: str, *, windows: bool) -> list[str]:
    """On Windows only double quotes group words, and a backslash is part of a path."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.quotes, words.escape = '"', ""
    return list(words)


def command_words(player: str) -> list[str]:
    """The program and arguments of a `cmd:` player. They are split as a shell would, but no shell runs."""
    try:
        words = split_command(player.removeprefix(COMMAND_PREFIX), windows=os.name == "nt")
    except ValueError as error:
        message = Message("operator.arena.bad-command", command=quote(player), problem=str(error))
        raise MalformedError("bad-player", message) from None
    if not words:
        raise MalformedError("bad-player", Message("operator.arena.no-command"))
    words = [os.path.expanduser(word) for word in words]  # noqa: PTH111
    if "\0" in player or shutil.which(words[0]) is None:
        raise MalformedError("bad-player", Message("operator.arena.no-program", name=quote(words[0])))
    return words


class _Program:
    def __init__(self, words: list[str]) -> None:
        try:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(words, stdin=pipe, stdout=pipe, start_new_session=True)
        except OSError as error:
            raise ForfeitError(Message("operator.forfeit.not-started", reason=str(error.strerror))) from None
        self._views, self._moves = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)

    def choose(self, view: View) -> str:
        with suppress(OSError):
            self._views.write(json.dumps(view.as_json()).encode() + b"\n")
            self._views.flush()
        if line := self._moves.readline(4 * MAX_MOVE_LENGTH):
            return line.decode("utf-8-sig", "replace").strip()
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(_EXIT_GRACE_SECONDS)
            raise ForfeitError(Message("operator.forfeit.exited", status=status))
        raise ForfeitError(Message("operator.forfeit.closed"))

    def close_pipes(self) -> None:
        for pipe in (self._views, self._moves):
            with suppress(OSError):
                pipe.close()

    def end(self, *, is_idle: bool) -> None:
        """Kill the program and its children. An idle one first gets end-of-file and a moment to exit."""
        if is_idle:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._views.close()
                self._process.wait(_EXIT_GRACE_SECONDS)
        with suppress(OSError):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()


def _answer_views(bot: Any, views: "SimpleQueue[View | None]", answers: "SimpleQueue[object]") -> None:
    choose: Callable[[View], object] = bot.choose
    while view := views.get():
        try:
            answers.put(choose(view))
        except BaseException as error:
            crash = Message("operator.forfeit.raised", kind=type(error).__name__, text=quote(error))
            answers.put(error if isinstance(error, ForfeitError) else ForfeitError(crash))
    if isinstance(bot, _Program):
        bot.close_pipes()


class ExternalBot:
    """A program or object with a time limit. It runs on its own thread, which is abandoned if it hangs."""

    def __init__(self, player: object, timeout_seconds: float, stop: threading.Event) -> None:
        self._player, self._timeout_seconds, self._stop = player, timeout_seconds, stop
        self._start_up_seconds = START_UP_FACTOR * timeout_seconds
        self._bot: object = None
        self._views: SimpleQueue[View | None] = SimpleQueue()
        self._answers: SimpleQueue[object] = SimpleQueue()
        self._is_idle = True

    def choose(self, view: View) -> Move:
        is_starting = self._bot is None
        if is_starting:
            self._start()
        self._views.put(view)
        answer = self._wait(is_starting=is_starting)
        if isinstance(answer, ForfeitError):
            raise answer
        if not isinstance(answer, Move | str):
            raise ForfeitError(Message("operator.forfeit.no-move", answer=quote(repr(answer))))
        try:
            return answer if isinstance(answer, Move) else Move.parse(answer)
        except GinError:
            raise ForfeitError(Message("operator.forfeit.no-move", answer=quote(answer))) from None

    def close(self) -> None:
        """The next move, if there is one, starts the bot afresh."""
        if isinstance(self._bot, _Program):
            self._bot.end(is_idle=self._is_idle)
        self._views.put(None)
        self._bot = None

    def _start(self) -> None:
        player = self._player
        self._bot = _Program(command_words(player)) if isinstance(player, str) else player
        self._views, self._answers = SimpleQueue(), SimpleQueue()
        threading.Thread(
            target=_answer_views, args=(self._bot, self._views, self._answers), daemon=True
        ).start()

    def _wait(self, *, is_starting: bool) -> object:
        seconds = self._start_up_seconds if is_starting else self._timeout_seconds
        deadline, self._is_idle = monotonic() + seconds, False
        while (left := deadline - monotonic()) > 0:
            if self._stop.is_set():
                raise StoppedError
            with suppress(Empty):
                answer, self._is_idle = self._answers.get(timeout=min(left, _STOP_CHECK_SECONDS)), True
                return answer
        if is_starting:
            # The longer start-up wait is not repeated for a bot that has already used it up.
            self._start_up_seconds = self._timeout_seconds
        if seconds % 1:
            raise ForfeitError(Message("operator.forfeit.timed-out-fraction", seconds=seconds))
        raise ForfeitError(Message("operator.forfeit.timed-out", count=int(seconds)))
