"""A failing database, as players and the operator hear of it."""

import logging
import time

from sqlalchemy.exc import DBAPIError, InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from ginrummy.errors import UnavailableError
from ginrummy.store.db.opening import first_line

log = logging.getLogger(__name__)

# Failures of the database itself, as opposed to a statement that is wrong.
OUTAGES = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)

_BETWEEN_REPORTS_SECONDS = 10

_FULL = "The room's disk is full, so nothing can be saved. Try again soon."
_MESSAGES = {
    "SQLITE_FULL": _FULL,
    "53100": _FULL,
    # SQLite reports a quota or a limit on a file's size as it does a broken disk.
    "SQLITE_IOERR": "The room's disk is full or failing, so nothing can be saved. Try again soon.",
}
_UNREACHABLE = "The room cannot reach its database just now. Try again in a moment."


def _kind_of(error: Exception) -> str:
    """The driver's code, since its words depend on the server's language."""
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
        return UnavailableError("try-again", _MESSAGES.get(_kind_of(error), _UNREACHABLE))
