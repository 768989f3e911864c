"""The jobs that bring a device's notices into line with the room. Every process runs them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import msgspec

from ginrummy.accounts.player import Player
from ginrummy.durations import DAY_MS, HOUR_MS
from ginrummy.messages import Message
from ginrummy.notices import wording
from ginrummy.notices.subscription import push_service_of
from ginrummy.notices.topics import TOPICS, table_at
from ginrummy.room.runtime.background import BackgroundTasks, CoalescedTask
from ginrummy.room.runtime.live_table import LiveTable
from ginrummy.room.table.notices import NOTICE_JOB
from ginrummy.rules.units import Json
from ginrummy.store.notices import queue
from ginrummy.store.notices.queue import PUSH_JOB, Delivery
from ginrummy.store.runtime.job_runner import JobRunner
from ginrummy.store.runtime.jobs import Lease, Outcome, any_waiting
from ginrummy.web.language import language_of_absent
from ginrummy.web.notices.web_push import Push, WebPush
from ginrummy.web.services import Services

PUSHES_AT_ONCE = 50
# Each failure in a row makes the wait four times as long.
FIRST_RETRY_MS = 10_000
MAX_RETRY_MS = 6 * HOUR_MS
# However long a push service asks for.
MAX_RETRY_AFTER_MS = DAY_MS
# A page that has just been hidden may still count as in sight here, if another process serves it.
LOOK_AGAIN_MS = 6_000

_WITHDRAWAL_LASTS_MS = DAY_MS
_BETWEEN_PASSES_SECONDS = 0.25
# For work that raises. What a push service answers is never counted here.
_MAX_ATTEMPTS = 5


def _nothing(_connection: object) -> None:
    pass


class PushSender:
    def __init__(self, services: Services, web_push: WebPush) -> None:
        self._services = services
        self._web_push = web_push
        database, room = services.database, services.room
        self._runner = JobRunner(database, room, PUSH_JOB, self._work, _MAX_ATTEMPTS, PUSHES_AT_ONCE)
        self._pass = CoalescedTask(room.background, self._queue_table_notices, _BETWEEN_PASSES_SECONDS)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """A push that is under way at the end is left for the next process."""
        room, jobs = self._services.room, BackgroundTasks()
        room.tables.observers.append(self._table_changed)
        # The heartbeat finds retries, tournaments' notices, and what other processes have left.
        room.sweeper.on_beat.append(self._pass.request)
        jobs.start(self._runner.run())
        try:
            yield
        finally:
            await jobs.stop()

    def _table_changed(self, live: LiveTable, status_changed: bool) -> None:
        if status_changed or live.table.setup.by_days:
            self._pass.request()

    async def _queue_table_notices(self) -> None:
        database = self._services.database
        while await database.read(any_waiting, NOTICE_JOB):
            await database.write(queue.queue_table_notices, self._services.now_ms())
        self._runner.wake()

    async def _work(self, lease: Lease) -> Outcome:
        data, now_ms = lease.job.data, self._services.now_ms()
        delivery = await self._services.database.read(queue.load_delivery, data["token"], data["page"])
        if delivery is None:
            return _nothing
        notice, topic = delivery.notice, TOPICS[delivery.notice.topic]
        inbox = await self._services.room.inboxes.show(delivery.player.id)
        says = await self._words(delivery, inbox) if delivery.is_wanted else None
        if says and notice.sent:
            return _nothing
        left_ms = notice.at_ms + topic.lasts_ms - now_ms
        if says and left_ms > 0:
            in_sight = self._services.room.presence.pages_in_sight(delivery.player.id)
            if notice.page not in in_sight and not (in_sight and topic.on_every_page):
                return await self._send(delivery, says, inbox, left_ms, withdraws=False)
            if not data.get("was_looking"):
                return partial(
                    queue.try_later, delivery=delivery, at_ms=now_ms + LOOK_AGAIN_MS, was_looking=True
                )
        if (
            notice.showing
            and left_ms > -_WITHDRAWAL_LASTS_MS
            and (instead := await self._in_place_of(delivery))
        ):
            return await self._send(delivery, instead, inbox, _WITHDRAWAL_LASTS_MS, withdraws=True)
        return partial(queue.forget, delivery=delivery)

    async def _table_of(self, delivery: Delivery) -> LiveTable:
        tables = self._services.room.tables
        live = await tables.get(table_at(delivery.notice.page) or "")
        # The job may have got here before word of another process's step, or of a block.
        await tables.refresh(live, extras=True)
        return live

    async def _words(self, delivery: Delivery, inbox: Json) -> Message | None:
        notice, player = delivery.notice, delivery.player
        if notice.topic in ("round", "ladder"):
            return wording.about_tournament(notice.page, inbox)
        live = await self._table_of(delivery)
        return wording.about_table(notice.topic, live.table, player.id, _opponent_at(live, player))

    async def _in_place_of(self, delivery: Delivery) -> Message | None:
        """Every push must show something, so a notice is withdrawn by a silent one that replaces it."""
        if (
            delivery.notice.topic == "challenge"
            and not (live := await self._table_of(delivery)).table.players[1]
        ):
            return wording.about_closed_challenge(_opponent_at(live, delivery.player))
        # Safari would show it as a second notice, after each move that the player makes elsewhere.
        is_safari = push_service_of(delivery.subscription.endpoint) == "apple"
        return None if is_safari else Message("push.says.dealt-with")

    async def _send(
        self, delivery: Delivery, says: Message, inbox: Json, lasts_ms: int, *, withdraws: bool
    ) -> Outcome:
        notice, now_ms = delivery.notice, self._services.now_ms
        if delivery.retry_at_ms > now_ms():
            return partial(queue.try_later, delivery=delivery, at_ms=delivery.retry_at_ms)
        catalogue, waiting = language_of_absent(delivery.player), wording.waiting_pages(inbox)
        payload = {
            "title": self._services.club.current.title,
            "body": catalogue.render(says),
            "lang": catalogue.language.replace("_", "-"),
            "page": notice.page,
            "count": len(waiting),
            "waits": notice.page in waiting,
            "withdraws": withdraws,
        }
        push = Push(msgspec.json.encode(payload), notice.page, lasts_ms // 1000, is_urgent=not withdraws)
        answer = await self._web_push.send(delivery.subscription, delivery.site, push, now_ms())
        if answer.result == "sent":
            is_last = withdraws or notice.topic == "ended"
            return partial(queue.note_sent, delivery=delivery, may_be_withdrawn=not is_last)
        if answer.result == "busy":
            backoff_ms = min(FIRST_RETRY_MS * 4**delivery.failures, MAX_RETRY_MS)
            wait_ms = max(backoff_ms, min(answer.retry_after_ms, MAX_RETRY_AFTER_MS))
            return partial(queue.note_failure, delivery=delivery, retry_at_ms=now_ms() + wait_ms)
        return partial(queue.drop_device if answer.result == "gone" else queue.forget, delivery=delivery)


def _opponent_at(live: LiveTable, player: Player) -> Player:
    """For a challenge, its maker."""
    host, guest = live.extras.seats
    return guest if guest and host.id == player.id else host
