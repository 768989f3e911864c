"""Turning a database outage into an error for the player and a line in the log."""

import logging
import time

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from ginrummy.errors import UnavailableError
from ginrummy.messages import Message
from ginrummy.store.db.opening import first_line

log = logging.getLogger(__name__)

# Failures of the database itself, as opposed to a statement that is wrong.
OUTAGES = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)

_BETWEEN_REPORTS_SECONDS = 10

_MESSAGES = {
    "SQLITE_FULL": Message("outage.disk-full"),
    # PostgreSQL's code for a full disk.
    "53100": Message("outage.disk-full"),
    # SQLite gives the same error for a quota, a limit on a file's size, and a broken disk.
    "SQLITE_IOERR": Message("outage.disk-failing"),
}


def _error_code(error: Exception) -> str:
    """The driver's code for the error. Its text would depend on the server's language."""
    cause = getattr(error, "orig", None)
    sqlite_name = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
    return getattr(cause, "sqlstate", None) or sqlite_name


class OutageReporter:
    """Turns an outage into a refusal, and logs it without flooding the log."""

    def __init__(self) -> None:
        self._next_report = 0.0

    def refusal(self, error: Exception) -> UnavailableError:
        reason = first_line(error) if isinstance(error, DBAPIError) else "no connection was free"
        if time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + _BETWEEN_REPORTS_SECONDS
            log.error("The database is failing: %s", reason)
        return UnavailableError("try-again", _MESSAGES.get(_error_code(error), Message("outage.unreachable")))
