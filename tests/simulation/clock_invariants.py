"""What must hold of pauses, time limits, closed tables and games by days. Times come from the log."""

from collections import Counter
from itertools import pairwise

from ginrummy.room.table.notices import NOTICE_JOB


def _timeline(log):
    """Each event, whether play was stopped before it, and how long the turn's and round's clocks had run."""
    held = agreed = False
    turn_ms = round_ms = 0
    for before, event in pairwise(log):
        passed = event.moment.clock_ms - before.moment.clock_ms
        turn_ms += 0 if held or agreed else passed
        round_ms += 0 if held or event.kind == "sit" else passed
        yield event, held or agreed, turn_ms, round_ms
        action = event.data.get("action")
        held = {"hold": True, "release": False}.get(action, held)
        agreed = {"agree": True, "end": False}.get(action, agreed)


def a_pause_stops_play_and_costs_nobody_time(history, _witness):
    for table in history.tables:
        states, began_ms = history.states[table.id], 0
        for event, stopped, ran_ms, _ in _timeline(history.logs[table.id]):
            before, after = states[event.seq - 1 : event.seq + 1]
            if stopped and (event.kind in ("move", "ready") or event.data.get("reason") == "forfeit"):
                yield f"table {table.id} played on at seq {event.seq}"
            is_timed_turn = table.setup.allowance and before.turn is not None and not stopped
            is_time_out = "timed_out" in event.data and event.kind in ("move", "end")
            if is_timed_turn and is_time_out and ran_ms - began_ms < table.setup.allowance.turn_ms:
                yield f"table {table.id} timed out after {ran_ms - began_ms} ms, at seq {event.seq}"
            if (before.turn, before.dealt) != (after.turn, after.dealt):
                began_ms = ran_ms


def a_round_ends_with_the_deal_in_play(history, _witness):
    for table in history.games:
        limit_ms, end = table.setup.time_limit_ms, table.game.pad.end
        ran_ms = 0
        for event, _, _, ran_ms in _timeline(history.logs[table.id]) if limit_ms else ():
            if "deck" in event.data and "cut" not in event.data and ran_ms >= limit_ms:
                yield f"table {table.id} was dealt again at seq {event.seq}"
        if end and end.reason == "time":
            points = [sum(win.points for win in table.game.pad.wins if win.seat == seat) for seat in (0, 1)]
            leader = None if points[0] == points[1] else points.index(max(points))
            if not limit_ms or ran_ms < limit_ms or table.result["winner"] != leader:
                yield f"table {table.id} ended on time after {ran_ms} ms, with {table.result}"


def a_closed_table_returns_its_stakes(history, _witness):
    for table in history.tables:
        terms = table.setup.terms
        is_refunded = table.game.pad.was_closed and not terms.game_type.pays_each_deal
        if is_refunded and (table.result["payout"], table.result["winner"]) != ([terms.bring] * 2, None):
            yield f"table {table.id} was closed with {table.result}"


def a_game_by_days_waits_for_no_ready_and_tells_whose_turn_it_is(history, _witness):
    told = Counter(
        (row.data["table"], row.data["seq"], row.data["player"])
        for row in history.rows["jobs"]
        if row.kind == NOTICE_JOB and row.data["topic"] == "turn"
    )
    for table in (table for table in history.games if table.setup.by_days):
        for event, after in zip(history.logs[table.id], history.states[table.id], strict=True):
            if after.status == "playing" and after.turn is None:
                yield f"table {table.id} waited between deals at seq {event.seq}"
            if event.kind == "move" and "timed_out" in event.data:
                yield f"table {table.id} had a move made for its player at seq {event.seq}"
            passed_to_a_person = event.kind == "move" and after.turn == 1 - event.seat and not table.bot
            if passed_to_a_person and told[table.id, event.seq, table.players[after.turn]] != 1:
                yield f"table {table.id} told nobody of seq {event.seq}"


CLOCK_INVARIANTS = (
    a_pause_stops_play_and_costs_nobody_time,
    a_round_ends_with_the_deal_in_play,
    a_closed_table_returns_its_stakes,
    a_game_by_days_waits_for_no_ready_and_tells_whose_turn_it_is,
)
