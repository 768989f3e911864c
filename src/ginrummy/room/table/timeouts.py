"""Time-outs: what the room does when a table's deadline passes."""

from ginrummy.room.table import steps
from ginrummy.room.table.clocks import Timings, arrival_due_ms, owes_reminder
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Moment
from ginrummy.room.table.state import Table
from ginrummy.rules import Move, View
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.move import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS
from ginrummy.rules.units import other


def safe_move(view: View) -> Move:
    """A move that risks nothing: it shows no card, keeps the melds, and knocks only for gin or if it must."""
    for move in (PASS, DRAW, BIG_GIN):
        if move in view.legal:
            return move
    left = deadwood_after_discards(view.hand)
    card = min((move.card for move in view.legal if move.card), key=lambda card: (left[card], -card.rank))
    return KNOCKS[card] if left[card] == 0 or DISCARDS[card] not in view.legal else DISCARDS[card]


def time_out(table: Table, now: Moment, dealer: Dealer, timings: Timings) -> steps.Step:
    """The step for a table whose deadline has passed."""
    cause = {"timed_out": True}
    if table.status == "waiting":
        return steps.end(table, 0, "leave", now, cause)
    if table.pauses.held:
        return steps.stop(table, "closed", now, cause)
    if table.pauses.stopped:
        return steps.pause(table, 0, "end", now, cause)
    if table.awaits_first_deal:
        # Nobody loses a game that they never saw, so the room never says a person's first `ready`.
        ready_seat = table.first_to_be_ready()
        if ready_seat is not None and now.clock_ms < arrival_due_ms(table, timings):
            return steps.lapse(table, ready_seat, now)
        # Whoever came last to an arranged game has come, even if they gave up waiting.
        came = table.arrival if table.setup.origin else None
        return steps.end(table, other(came.seat) if came else table.awaited()[0], "leave", now, cause)
    if table.turn is None and table.time_is_up(now.clock_ms):
        return steps.stop(table, "time", now, cause)
    # If both are away, time out whoever is losing first, so that stalling cannot save them.
    seat = min(table.awaited(), key=lambda seat: seat == table.game.pad.winner)
    if owes_reminder(table):
        return steps.remind(table, seat, now)
    if table.setup.allowance is None:
        return steps.end(table, seat, "leave" if table.game.can_leave else "forfeit", now, cause)
    if table.game.turn is None:
        return steps.ready(table, seat, "", now, dealer, cause)
    if not table.turn_timed_out and table.timeouts[seat] + 1 >= table.setup.allowance.timeouts_to_forfeit:
        return steps.end(table, seat, "forfeit", now, cause)
    return steps.play(table, seat, safe_move(table.game.view(seat)), now, dealer, cause)
