"""Fair shares of the processor. A caller is charged the time that they really use, and waits when over."""

import asyncio
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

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
    """A token bucket of processor time, kept as the moment when it will be full again."""

    def __init__(self, share: Share, clock: Clock) -> None:
        self._share, self._clock = share, clock
        self._full_at = 0.0

    def charge(self, seconds: float) -> None:
        self._full_at = max(self._full_at, self._clock() - seconds) + seconds / self._share.fraction

    def forgive_beyond(self, wait_seconds: float) -> None:
        self._full_at -= max(0, self.wait_seconds() - wait_seconds)

    def wait_seconds(self) -> float:
        """How long until it is no longer overdrawn."""
        return max(0, self._full_at - self._clock() - self._share.burst_seconds / self._share.fraction)

    def is_full(self) -> bool:
        return self._full_at <= self._clock()


class _Account:
    """One player's or address's budgets, and the queue of their work."""

    def __init__(self, share: Share, clock: Clock) -> None:
        self.max_waiting = share.max_waiting
        self.waiting = 0
        self.queue = asyncio.Lock()
        self._budget, self._peak = Budget(share, clock), Budget(PEAK_SHARE, clock)
        self._peaks = [self._peak]
        self._charging = threading.Lock()

    def charge(self, seconds: float) -> None:
        with self._charging:
            self._budget.charge(seconds)
            for peak in self._peaks:
                peak.charge(seconds)
                peak.forgive_beyond(_MAX_PEAK_WAIT_SECONDS)

    def wait_seconds(self) -> float:
        return max(self._budget.wait_seconds(), self._peak.wait_seconds())

    def is_overdrawn(self) -> bool:
        return self._budget.wait_seconds() > 0

    def is_idle(self) -> bool:
        return not self.waiting and self._budget.is_full()

    def begin(self, tab: "Tab") -> None:
        """Its work starts now."""

    def pause(self, tab: "Tab") -> None:
        """Its work has ended, or waits for another turn."""


class _RequestAccount(_Account):
    """Requests also go one at a time, and give way to play."""

    def __init__(self, share: Share, clock: Clock, is_play_under_way: Callable[[], bool]) -> None:
        super().__init__(share, clock)
        self._clock, self._is_play_under_way = clock, is_play_under_way
        self._beside_play = Budget(PEAK_SHARE_BESIDE_PLAY, clock)
        self._peaks.append(self._beside_play)
        self._running: tuple[Tab, float] | None = None

    def wait_seconds(self) -> float:
        is_running = self._running is not None and self._clock() < self._running[1]
        gives_way = self._is_play_under_way() and self._beside_play.wait_seconds() > 0
        # Either may end at any moment, so look again soon.
        return super().wait_seconds() or (_MIN_SLEEP_SECONDS if is_running or gives_way else 0)

    def begin(self, tab: "Tab") -> None:
        self._running = tab, self._clock() + _ONE_AT_A_TIME_SECONDS

    def pause(self, tab: "Tab") -> None:
        if self._running and self._running[0] is tab:
            self._running = None


class Tab:
    """The payer for one request or socket: its player, if it has one, and its address."""

    def __init__(self, find_accounts: Callable[[], Sequence[_Account]]) -> None:
        self._find_accounts = find_accounts
        self._accounts = find_accounts()

    def charge(self, seconds: float) -> None:
        for account in self._accounts:
            account.charge(seconds)

    def wait_seconds(self) -> float:
        return max(account.wait_seconds() for account in self._accounts)

    def pause(self) -> None:
        for account in self._accounts:
            account.pause(self)

    async def wait_for_turn(self) -> None:
        self.pause()
        if self._must_queue():
            await _pass_through(self._accounts)

    async def admit(self) -> None:
        """Wait for a turn to start something new. Call `pause` when that is done."""
        if self._must_queue():
            await self._queue_or_refuse()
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
        # A quiet socket's accounts may have been pruned since it last looked.
        self._accounts = self._find_accounts()
        return any(account.waiting or account.wait_seconds() for account in self._accounts)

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


class FairShares:
    """Counted in each process's memory."""

    def __init__(self, clock: Clock = time.monotonic) -> None:
        self._clock = clock
        self._accounts: dict[Hashable, _Account] = {}
        self._prune_at = _MIN_ACCOUNTS_TO_PRUNE
        self._players: OrderedDict[str, PlayerId] = OrderedDict()
        self._plays_under_way = 0

    @contextmanager
    def right_of_way(self) -> Iterator[None]:
        """For a move or a seated player's hint: callers who have been busy wait until it is done."""
        self._plays_under_way += 1
        try:
            yield
        finally:
            self._plays_under_way -= 1

    def tab(self, address: str, player_id: PlayerId | None, traffic: Traffic) -> Tab:
        """Strangers have shares apart from players, and sockets from requests: no flood delays a move."""
        shares: dict[Hashable, Share] = {(player_id, traffic): PLAYER_SHARE} if player_id else {}
        shares[address, bool(player_id), traffic] = ADDRESS_SHARE
        return Tab(lambda: self._accounts_for(shares, traffic))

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
                    _RequestAccount(share, self._clock, lambda: self._plays_under_way > 0)
                    if traffic == "requests"
                    else _Account(share, self._clock)
                )
        return [self._accounts[key] for key in shares]
