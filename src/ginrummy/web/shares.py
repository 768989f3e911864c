"""Fair shares of the processor. A caller is charged the time that they really use, and waits when over."""

import asyncio
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Literal, NamedTuple, Self, TypeAlias

from ginrummy.accounts.player import PlayerId
from ginrummy.messages import Message
from ginrummy.web.limits import RateLimitError

Clock: TypeAlias = Callable[[], float]
Traffic: TypeAlias = Literal["requests", "sockets"]


class Share(NamedTuple):
    """A fraction of one core. What is not used is saved up, to at most `burst_seconds` of processor time."""

    fraction: float
    burst_seconds: float
    max_waiting: int = 0


PLAYER_SHARE = Share(0.1, 2, max_waiting=500)
ADDRESS_SHARE = Share(0.3, 30, max_waiting=2000)
# Even time that was saved up is spent no faster than this, so that others' moves fit in between.
PEAK_SHARE = Share(0.5, 0.003)
# Requests get only this while somebody's move or hint is under way. They use the gaps for the rest.
PEAK_SHARE_BESIDE_PLAY = Share(0.1, 0.003)
# A browser gives up on a request after 20 seconds.
MAX_WAIT_SECONDS = 15

# One slow step, such as a garbage collection, should not keep a whole club waiting afterwards.
_MAX_PEAK_WAIT_SECONDS = 0.05
# A request's cost is known only afterwards, so the caller's next one waits for it, up to this long.
_ONE_AT_A_TIME_SECONDS = 0.05
# The event loop's timers are no finer, and a shorter sleep would only spin.
_MIN_SLEEP_SECONDS = 0.001
_MAX_KNOWN_TOKENS = 50_000
_MIN_ACCOUNTS_TO_PRUNE = 1000


class Budget:
    """A token bucket of processor time, kept as the moment until which it is overdrawn."""

    __slots__ = ("_fraction", "_max_wait_seconds", "_seconds_to_fill", "overdrawn_until")

    def __init__(self, share: Share, max_wait_seconds: float = math.inf) -> None:
        self._fraction, self._max_wait_seconds = share.fraction, max_wait_seconds
        self._seconds_to_fill = share.burst_seconds / share.fraction
        self.overdrawn_until = -self._seconds_to_fill

    def charge(self, seconds: float, now: float) -> None:
        until = max(self.overdrawn_until, now - seconds - self._seconds_to_fill) + seconds / self._fraction
        self.overdrawn_until = min(until, now + self._max_wait_seconds)

    def is_full(self, now: float) -> bool:
        return self.overdrawn_until + self._seconds_to_fill <= now


class _Account:
    """One player's or address's budgets, and the queue of their work."""

    def __init__(self, share: Share, clock: Clock) -> None:
        self.max_waiting = share.max_waiting
        self.waiting = self.open_tabs = 0
        self.queue = asyncio.Lock()
        self._clock = clock
        self._budget, self._peak = Budget(share), Budget(PEAK_SHARE, _MAX_PEAK_WAIT_SECONDS)
        self._budgets: tuple[Budget, ...] = (self._budget, self._peak)
        self._charging = threading.Lock()

    def charge(self, seconds: float) -> None:
        with self._charging:
            now = self._clock()
            for budget in self._budgets:
                budget.charge(seconds, now)

    def wait_seconds(self) -> float:
        now = self._clock()
        return max(now, self._budget.overdrawn_until, self._peak.overdrawn_until) - now

    def is_overdrawn(self) -> bool:
        return self._budget.overdrawn_until > self._clock()

    def is_idle(self) -> bool:
        return not self.waiting and not self.open_tabs and self._budget.is_full(self._clock())

    def begin(self, tab: "Tab") -> None:
        """Its work starts now."""

    def pause(self, tab: "Tab") -> None:
        """Its work has ended, or waits for another turn."""


class _RequestAccount(_Account):
    """Requests also go one at a time, and give way to play."""

    def __init__(self, share: Share, clock: Clock, is_play_under_way: Callable[[], bool]) -> None:
        super().__init__(share, clock)
        self._is_play_under_way = is_play_under_way
        self._beside_play = Budget(PEAK_SHARE_BESIDE_PLAY, _MAX_PEAK_WAIT_SECONDS)
        self._budgets += (self._beside_play,)
        self._running: tuple[Tab, float] | None = None

    def wait_seconds(self) -> float:
        is_running = self._running is not None and self._clock() < self._running[1]
        gives_way = self._is_play_under_way() and self._beside_play.overdrawn_until > self._clock()
        # Either may end at any moment, so look again soon.
        return super().wait_seconds() or (_MIN_SLEEP_SECONDS if is_running or gives_way else 0)

    def begin(self, tab: "Tab") -> None:
        self._running = tab, self._clock() + _ONE_AT_A_TIME_SECONDS

    def pause(self, tab: "Tab") -> None:
        if self._running and self._running[0] is tab:
            self._running = None


class Tab:
    """The payer for one request or socket: its player, if it has one, and its address.

    Inside a `with` block its accounts are not forgotten, however quiet it is.
    """

    def __init__(self, accounts: Sequence[_Account]) -> None:
        self._accounts = accounts
        self._is_running = False

    def __enter__(self) -> Self:
        for account in self._accounts:
            account.open_tabs += 1
        return self

    def __exit__(self, *_: object) -> None:
        self.pause()
        for account in self._accounts:
            account.open_tabs -= 1

    def charge(self, seconds: float) -> None:
        for account in self._accounts:
            account.charge(seconds)

    def wait_seconds(self) -> float:
        return max(account.wait_seconds() for account in self._accounts)

    def pause(self) -> None:
        if self._is_running:
            self._is_running = False
            for account in self._accounts:
                account.pause(self)

    async def wait_for_turn(self) -> None:
        self.pause()
        if self._must_queue():
            await _pass_through(self._accounts)

    async def admit(self) -> None:
        """Wait for a turn to start something new. Call `pause` when that is done, or close the tab."""
        if self._must_queue():
            await self._queue_or_refuse()
        self._is_running = True
        for account in self._accounts:
            account.begin(self)

    async def _queue_or_refuse(self) -> None:
        if self._accounts[0].waiting >= self._accounts[0].max_waiting:
            raise self._refusal()
        # A crowd that has time saved up, such as a club sitting down together, is slowed but not refused.
        is_overdrawn = any(account.is_overdrawn() for account in self._accounts)
        try:
            async with asyncio.timeout(MAX_WAIT_SECONDS if is_overdrawn else None):
                await _pass_through(self._accounts)
        except TimeoutError:
            raise self._refusal() from None

    def _must_queue(self) -> bool:
        for account in self._accounts:  # noqa: SIM110, as `any` costs several times as much, thrice a move.
            if account.waiting or account.wait_seconds():
                return True
        return False

    def _refusal(self) -> RateLimitError:
        seconds = max(MAX_WAIT_SECONDS, round(self.wait_seconds()))
        return RateLimitError.after(seconds, Message("rate-limit.share", wait_seconds=seconds))


async def _pass_through(accounts: Sequence[_Account]) -> None:
    """Only the head of a player's queue waits in their address's, so the members of a club take turns."""
    account, *others = accounts
    account.waiting += 1
    try:
        async with account.queue:
            while wait := account.wait_seconds():  # noqa: ASYNC110
                await asyncio.sleep(max(wait, _MIN_SLEEP_SECONDS))
            if others:
                await _pass_through(others)
    finally:
        account.waiting -= 1


class _PlaysUnderWay:
    count = 0

    def __enter__(self) -> None:
        self.count += 1

    def __exit__(self, *_: object) -> None:
        self.count -= 1


class FairShares:
    """Counted in each process's memory."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._accounts: dict[Hashable, _Account] = {}
        self._prune_at = _MIN_ACCOUNTS_TO_PRUNE
        self._players: OrderedDict[str, PlayerId] = OrderedDict()
        self._plays = _PlaysUnderWay()

    def right_of_way(self) -> AbstractContextManager[None]:
        """For a move or a seated player's hint: callers who have been busy wait until it is done."""
        return self._plays

    def tab(self, address: str, player_id: PlayerId | None, traffic: Traffic) -> Tab:
        """Strangers have shares apart from players, and sockets from requests: no flood delays a move."""
        shares: dict[Hashable, Share] = {(player_id, traffic): PLAYER_SHARE} if player_id else {}
        shares[address, bool(player_id), traffic] = ADDRESS_SHARE
        return Tab(self._accounts_for(shares, traffic))

    def player_with(self, token_digest: str) -> PlayerId | None:
        """Whose token this was when last checked. It decides only who pays, and never who is let in."""
        return self._players.get(token_digest)

    def remember(self, token_digest: str, player_id: PlayerId | None) -> None:
        self._players.pop(token_digest, None)
        if player_id:
            self._players[token_digest] = player_id
            if len(self._players) > _MAX_KNOWN_TOKENS:
                self._players.popitem(last=False)

    def _accounts_for(self, shares: dict[Hashable, Share], traffic: Traffic) -> list[_Account]:
        if len(self._accounts) > self._prune_at:
            self._accounts = {key: each for key, each in self._accounts.items() if not each.is_idle()}
            self._prune_at = max(_MIN_ACCOUNTS_TO_PRUNE, 2 * len(self._accounts))
        for key, share in shares.items():
            if key not in self._accounts:
                self._accounts[key] = (
                    _RequestAccount(share, self._clock, lambda: self._plays.count > 0)
                    if traffic == "requests"
                    else _Account(share, self._clock)
                )
        return [self._accounts[key] for key in shares]
