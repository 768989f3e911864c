"""Refusals that come from the state of the room rather than from the rules."""

from ginrummy.errors import GinError


class UnknownCallerError(GinError):
    """No token, or one that is no longer good."""


class ForbiddenError(GinError):
    """The caller is known, and may not do this."""


class NotFoundError(GinError):
    """No such table or player."""


class ConflictError(GinError):
    """The room is no longer as the caller thought."""


class LostRaceError(ConflictError):
    """Another process appended to the table's log first."""

    @classmethod
    def on_table(cls) -> "LostRaceError":
        return cls("stale-seq", "The table has moved on. Look at it again.")


class UnavailableError(GinError):
    """Nothing is wrong with the request, and it may succeed later."""
