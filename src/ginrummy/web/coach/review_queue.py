"""Works through the stored queue of reviews, one at a time in each of the room's processes."""

import asyncio
import logging
from contextlib import suppress

from ginrummy.coach.reviews import edition
from ginrummy.errors import UnavailableError
from ginrummy.rules import to_record
from ginrummy.rules.units import Json
from ginrummy.store.coach import reviews
from ginrummy.store.coach.reviews import Job
from ginrummy.web.coach.review_process import ReviewProcess
from ginrummy.web.services import Services

log = logging.getLogger(__name__)

_PROGRESS_SECONDS = 1
# Work asked for here starts at once. This finds what another process left.
_LOOK_SECONDS = 10
_IDLE_LOOKS_BEFORE_DISMISSAL = 30


class ReviewQueue:
    def __init__(self, services: Services) -> None:
        self._services, self._database = services, services.database
        self._reviewer = ReviewProcess()
        self._asked = asyncio.Event()

    def wake(self) -> None:
        self._asked.set()

    async def run(self) -> None:
        idle_looks = 0
        try:
            while True:
                self._asked.clear()
                idle_looks = 0 if await self._take_a_job() else idle_looks + 1
                if idle_looks == _IDLE_LOOKS_BEFORE_DISMISSAL:
                    await self._reviewer.dismiss()
                if idle_looks:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(_LOOK_SECONDS):
                            await self._asked.wait()
        finally:
            await self._reviewer.dismiss()

    async def _take_a_job(self) -> bool:
        """A review that fails is tried again once its lease has run out."""
        try:
            if not await self._database.read(reviews.has_pending):
                return False
            if job := await self._database.write(reviews.claim_review, self._services.now_ms()):
                await self._work_on(job)
            return job is not None
        except UnavailableError:
            # The store reports its own outages.
            return False
        except Exception:
            log.exception("A review failed")
            return False

    async def _work_on(self, job: Job) -> None:
        work = asyncio.create_task(self._review(job))
        try:
            while not (await asyncio.wait([work], timeout=_PROGRESS_SECONDS))[0]:
                percent, at_ms = self._reviewer.percent, self._services.now_ms()
                if not await self._database.write(reviews.renew_lease, job, percent, at_ms):
                    return
            await self._database.write(reviews.store_review, job, edition(), work.result())
        except asyncio.CancelledError:
            with suppress(UnavailableError):
                await self._database.write(reviews.release_lease, job)
            raise
        finally:
            work.cancel()
            await asyncio.wait([work])

    async def _review(self, job: Job) -> Json:
        live = await self._services.room.tables.get(job.table_id)
        return await self._reviewer.review(to_record(live.table.game), job.seat)
