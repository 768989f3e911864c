"""Time limits, and each table's next deadline. Any process can work that out from the stored table."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from ginrummy.durations import DAY_MS, MINUTE_MS, SECOND_MS
from ginrummy.room.table.setup import Allowance, Setup
from ginrummy.room.table.state import Table
from ginrummy.settings import Settings

TIMEOUTS_TO_FORFEIT = 3
# Longer than any day, so that a table of daily deals always outlasts its own.
DAILY_WAIT_MS = 2 * DAY_MS

# A bot waits longer before its first move, so that the cut and the deal can be seen.
_FIRST_MOVE_PAUSES = 3


# For new tables. Each stores its own copy, so a change here leaves games in progress alone.
ALLOWANCES = {
    "relaxed": Allowance(90 * SECOND_MS, 90 * SECOND_MS, TIMEOUTS_TO_FORFEIT),
    "fast": Allowance(30 * SECOND_MS, 40 * SECOND_MS, TIMEOUTS_TO_FORFEIT),
    "days": Allowance(3 * DAY_MS, 0, 1),
}


class PauseTerms(NamedTuple):
    """The longest pause that two players can agree, and the warning that one must give to end it early."""

    max_ms: int
    warning_ms: int


# Others may be waiting for an arranged game, so its pauses are short.
PAUSE_TERMS = {
    ("live", "friendly"): PauseTerms(30 * MINUTE_MS, MINUTE_MS),
    ("live", "arranged"): PauseTerms(5 * MINUTE_MS, MINUTE_MS),
    ("days", "friendly"): PauseTerms(14 * DAY_MS, DAY_MS),
    ("days", "arranged"): PauseTerms(3 * DAY_MS, DAY_MS),
}


def pause_terms(setup: Setup) -> PauseTerms:
    return PAUSE_TERMS["days" if setup.by_days else "live", "arranged" if setup.origin else "friendly"]


def pause_ms(table: Table, clock_ms: int) -> int:
    """How long a pause would last if it were agreed now. None outlasts the round."""
    max_ms = pause_terms(table.setup).max_ms
    return max_ms if table.limit_at_ms is None else max(0, min(max_ms, table.limit_at_ms - clock_ms))


@dataclass(frozen=True)
class Timings:
    bot_pause_ms: int
    claim_after_ms: int
    abandon_staked_after_ms: int
    abandon_after_ms: int
    open_table_lasts_ms: int = 10 * MINUTE_MS
    invitation_lasts_ms: int = DAY_MS
    offer_by_days_lasts_ms: int = 7 * DAY_MS
    # A table that its director has paused and forgotten is closed after this long.
    max_hold_ms: int = 30 * DAY_MS
    # How long an untimed table waits for a seated player to come to the first deal.
    untimed_arrival_ms: int = 90 * SECOND_MS
    ready_lapses_after_ms: int = 90 * SECOND_MS
    heartbeat_ms: int = 2 * SECOND_MS
    # A longer gap between heartbeats is downtime, during which every clock stops.
    outage_after_ms: int = 5 * SECOND_MS

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(
            bot_pause_ms=round(settings.bot_pause * SECOND_MS),
            claim_after_ms=settings.claim_after_seconds * SECOND_MS,
            abandon_staked_after_ms=settings.abandon_staked_after_seconds * SECOND_MS,
            abandon_after_ms=settings.abandon_after_seconds * SECOND_MS,
        )


def bot_to_move(table: Table) -> str | None:
    """A bot always has seat 1."""
    return table.bot if table.turn == 1 and not table.pauses.stopped else None


def arrival_ms(table: Table, timings: Timings) -> int:
    """How long both players have to say their first `ready`, from when the second sat down."""
    if table.setup.grace_ms is not None:
        return table.setup.grace_ms
    if table.setup.by_invitation:
        return timings.open_table_lasts_ms if table.bot else timings.invitation_lasts_ms
    allowance = table.setup.allowance
    return allowance.between_deals_ms if allowance else timings.untimed_arrival_ms


def arrival_due_ms(table: Table, timings: Timings) -> int:
    """The room time at which a table closes if it has not been dealt."""
    return table.wait_began_ms + arrival_ms(table, timings)


def allowance_ms(table: Table, timings: Timings) -> int | None:
    """The time given for the turn or the wait under way, at a timed table."""
    allowance = table.setup.allowance
    if allowance is None:
        return None
    if not table.dealt:
        return arrival_ms(table, timings)
    return allowance.between_deals_ms if table.turn is None else allowance.turn_ms


def claim_due_ms(table: Table, timings: Timings) -> int | None:
    """When a person may claim an untimed game from another who is not moving."""
    if table.setup.allowance or table.bot or table.status != "playing":
        return None
    if table.setup.grace_ms is not None and not table.dealt:
        return None
    return table.idle_since_ms + timings.claim_after_ms


def _offer_lasts_ms(setup: Setup, timings: Timings) -> int:
    if setup.by_days:
        return timings.offer_by_days_lasts_ms
    return timings.invitation_lasts_ms if setup.by_invitation else timings.open_table_lasts_ms


def due_ms(table: Table, timings: Timings) -> int | None:
    """The room time at which the room next acts here, unless a player does first."""
    status, pauses = table.status, table.pauses
    if status == "finished":
        return None
    if status == "waiting":
        return table.idle_since_ms + _offer_lasts_ms(table.setup, timings)
    if pauses.stopped:
        return pauses.since_ms + timings.max_hold_ms if pauses.held else pauses.until_ms
    if not table.dealt:
        closes_ms = arrival_due_ms(table, timings)
        if table.arrival is None or table.first_to_be_ready() is None:
            return closes_ms
        return min(closes_ms, table.arrival.clock_ms + timings.ready_lapses_after_ms)
    due = _play_due_ms(table, timings)
    return due if table.turn is not None or table.limit_at_ms is None else min(due, table.limit_at_ms)


def _play_due_ms(table: Table, timings: Timings) -> int:
    since = table.idle_since_ms
    if bot_to_move(table):
        return since + timings.bot_pause_ms * (1 if table.game.deals[-1].moves else _FIRST_MOVE_PAUSES)
    if (allowed := allowance_ms(table, timings)) is not None:
        return table.wait_began_ms + (allowed * 2 // 3 if owes_reminder(table) else allowed)
    if table.setup.daily:
        return since + DAILY_WAIT_MS
    return since + (timings.abandon_staked_after_ms if table.setup.terms.stake else timings.abandon_after_ms)


def owes_reminder(table: Table) -> bool:
    """In a game by days, the player on turn is reminded when one day of their three is left."""
    return table.setup.by_days and not table.reminded
