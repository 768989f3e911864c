"""Quick questions to the coach, answered on threads. Its kernels release the GIL."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from time import monotonic, thread_time
from typing import TypeVar

from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.web.priority import lower_thread_priority
from ginrummy.web.shares import Budget, Share
from ginrummy.web.turns import Asker, MaxWaiting, Turns

Answer = TypeVar("Answer")

MAX_WAITING = MaxWaiting(for_a_person=32, for_an_address=250, in_all=1000)
# Enough for a hint at every move. A seated player who asks for more joins the other queue for a while.
SEATED_SHARE = Share(0.1, 2)
# A hint, the memory aid and a knock's prospects.
_QUESTIONS_ON_A_PAGE = 3


def _busy() -> UnavailableError:
    return UnavailableError("coach-busy", Message("help.busy"))


class QuestionQueue:
    """Seated players have a thread to themselves, since one analysis can take a second."""

    def __init__(self, right_of_way: Callable[[], AbstractContextManager[None]] = nullcontext) -> None:
        self._right_of_way = right_of_way
        self._seated = Turns(ThreadPoolExecutor(1, "coach"), 1, MAX_WAITING, _busy)
        self._others = Turns(ThreadPoolExecutor(1, "analysis", lower_thread_priority), 1, MAX_WAITING, _busy)
        self._budgets: dict[Asker, Budget] = {}

    async def ask(self, asker: Asker, question: Callable[[], Answer], *, seated: bool) -> Answer:
        if not seated or self._asks_too_much(asker):
            return await self._others.run(asker, question)
        spent = 0.0

        def timed() -> Answer:
            nonlocal spent
            began = thread_time()
            try:
                return question()
            finally:
                spent = thread_time() - began

        try:
            with self._right_of_way():
                return await self._seated.run(asker, timed)
        finally:
            # The first question waits while the coach is compiled, which is not the asker's doing.
            budget = self._budgets.setdefault(asker, Budget(SEATED_SHARE))
            budget.charge(min(spent, SEATED_SHARE.burst_seconds), monotonic())

    def _asks_too_much(self, asker: Asker) -> bool:
        now = monotonic()
        self._budgets = {who: budget for who, budget in self._budgets.items() if not budget.is_full(now)}
        is_overdrawn = asker in self._budgets and self._budgets[asker].overdrawn_until > now
        return is_overdrawn or self._seated.waiting_for(asker) >= _QUESTIONS_ON_A_PAGE

    def close(self) -> None:
        self._seated.close()
        self._others.close()
