"""Quick questions to the coach, answered in turn on one thread. Its kernels release the GIL."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from ginrummy.errors import UnavailableError
from ginrummy.messages import Message

Answer = TypeVar("Answer")

MAX_WAITING = 32


class QuestionQueue:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "coach")
        self._waiting = 0

    async def ask(self, question: Callable[[], Answer]) -> Answer:
        if self._waiting >= MAX_WAITING:
            raise UnavailableError("coach-busy", Message("help.busy"))
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, question)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
