"""A failing database, as players and the operator hear of it."""

import logging
import time

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from ginrummy.room.errors import UnavailableError
from ginrummy.store.opening import first_line

log = logging.getLogger(__name__)

# Failures of the database itself, as opposed to a statement that is wrong.
OUTAGES = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)

_BETWEEN_REPORTS_SECONDS = 10
_SIGNS_OF_A_FULL_DISK = ("disk is full", "no space left")


class OutageReporter:
    """Turns an outage into a refusal, and logs it without flooding the log."""

    def __init__(self) -> None:
        self._next_report = 0.0

    def refusal(self, error: Exception) -> UnavailableError:
        reason = first_line(error) if isinstance(error, DBAPIError) else "no connection was free"
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _BETWEEN_REPORTS_SECONDS
            log.error("The database is failing: %s", reason)
        if any(sign in reason.lower() for sign in _SIGNS_OF_A_FULL_DISK):
            return UnavailableError(
                "try-again", "The room's disk is full, so nothing can be saved. Try again soon."
            )
        return UnavailableError(
            "try-again", "The room cannot reach its database just now. Try again in a moment."
        )
