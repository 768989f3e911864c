"""Time limits, and each table's next deadline. Any process can work that out from the stored table."""

from dataclasses import dataclass
from typing import Self

from ginrummy.room.table.setup import Allowance
from ginrummy.room.table.state import Table
from ginrummy.settings import Settings

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS

TIMEOUTS_TO_FORFEIT = 3

# A bot waits longer before its first move, so that the cut and the deal can be seen.
_FIRST_MOVE_PAUSES = 3


# For new tables. Each stores its own copy, so a change here leaves games in progress alone.
ALLOWANCES = {
    "relaxed": Allowance(90 * SECOND_MS, 90 * SECOND_MS, TIMEOUTS_TO_FORFEIT),
    "fast": Allowance(30 * SECOND_MS, 40 * SECOND_MS, TIMEOUTS_TO_FORFEIT),
}


@dataclass(frozen=True)
class Timings:
    bot_pause_ms: int
    claim_after_ms: int
    abandon_staked_after_ms: int
    abandon_after_ms: int
    open_table_lasts_ms: int = 10 * MINUTE_MS
    invitation_lasts_ms: int = 24 * 60 * MINUTE_MS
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
    return table.bot if table.turn == 1 else None


def arrival_ms(table: Table, timings: Timings) -> int:
    """How long both players have to say their first `ready`, from when the second sat down."""
    if table.setup.by_invitation:
        return timings.open_table_lasts_ms if table.bot else timings.invitation_lasts_ms
    allowance = table.setup.allowance
    return allowance.between_deals_ms if allowance else timings.untimed_arrival_ms


def arrival_due_ms(table: Table, timings: Timings) -> int:
    """The room time at which a table closes if it has not been dealt."""
    return table.wait_began_ms + arrival_ms(table, timings)


def allowance_ms(table: Table, timings: Timings) -> int | None:
    """The time given for the turn or pause under way, at a timed table."""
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
    return table.last.clock_ms + timings.claim_after_ms


def due_ms(table: Table, timings: Timings) -> int | None:
    """The room time at which the room next acts here, unless a player does first."""
    status, since = table.status, table.last.clock_ms
    if status == "finished":
        return None
    if status == "waiting":
        lasts_ms = timings.invitation_lasts_ms if table.setup.by_invitation else timings.open_table_lasts_ms
        return since + lasts_ms
    if not table.dealt:
        closes_ms = arrival_due_ms(table, timings)
        anyone_ready = table.first_to_be_ready() is not None
        return min(closes_ms, since + timings.ready_lapses_after_ms) if anyone_ready else closes_ms
    if bot_to_move(table):
        return since + timings.bot_pause_ms * (1 if table.game.deals[-1].moves else _FIRST_MOVE_PAUSES)
    if (allowed := allowance_ms(table, timings)) is not None:
        return table.wait_began_ms + allowed
    return since + (timings.abandon_staked_after_ms if table.setup.terms.stake else timings.abandon_after_ms)
