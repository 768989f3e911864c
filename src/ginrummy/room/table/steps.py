"""Each thing that can happen at a table, as the event to store and the table that follows from it.

`cause` is added to the event's data: a player's request or a time-out, as `events.py` describes them.
"""

from typing import NamedTuple

from msgspec.structs import replace

from ginrummy.accounts.player import PlayerId
from ginrummy.cards.card import codes
from ginrummy.room.table.dealer import Dealer
from ginrummy.room.table.events import Event, EventKind, Moment
from ginrummy.room.table.pauses import PauseAction
from ginrummy.room.table.setup import Setup
from ginrummy.room.table.state import Table
from ginrummy.rules import Move
from ginrummy.rules.score_pad import EndReason, StopReason
from ginrummy.rules.shuffle import Proof, deal_secret
from ginrummy.rules.units import Json, Seat


class Admission(NamedTuple):
    """What the store checks as it seats a player at their own request. None of it goes into the log."""

    max_per_player: int
    # A key for where a table is opened from, if that has a limit.
    address: str | None = None
    max_per_address: int = 0
    # A waiting table of their own, which they give up for this seat.
    leaves: str | None = None
    # Whether quick match found this seat, so that they have not seen who sits opposite.
    matched: bool = False


class Step(NamedTuple):
    before: Table | None
    event: Event
    after: Table
    admission: Admission | None = None


def open_table(
    table_id: str, setup: Setup, player_id: PlayerId, now: Moment, dealer: Dealer, day_secret: str = ""
) -> Step:
    """A game by days commits to its first deal now, so that its host can contribute before going away."""
    assert bool(day_secret) == bool(setup.daily)
    secret = {"secret": day_secret or dealer.secret()} if day_secret or setup.by_days else {}
    event = Event(0, "open", 0, now, {"player": player_id, **setup.as_json(), **secret})
    return Step(None, event, Table.opened(table_id, event))


def sit(table: Table, player_id: PlayerId, now: Moment, dealer: Dealer, contribution: str = "") -> Step:
    """Only a game by days, which is dealt at once, uses the `contribution`."""
    if not table.setup.by_days:
        return _step(table, "sit", 1, now, {"player": player_id, "secret": _secret(table, 1, dealer)})
    deal = _deal(table, table.proof_with(1, contribution), dealer)
    return _step(table, "sit", 1, now, {"player": player_id, "contribution": contribution, **deal})


def ready(table: Table, seat: Seat, contribution: str, now: Moment, dealer: Dealer, cause: Json) -> Step:
    data = {"contribution": contribution, **cause}
    if table.game.turn is None and table.awaited() == (seat,):
        if table.dealt and table.time_is_up(now.clock_ms):
            # The timer is about to end the game, and no `ready` may beat it.
            return _step(table, "stop", seat, now, {"reason": "time", **cause})
        data |= _deal(table, table.proof_with(seat, contribution), dealer)
    return _step(table, "ready", seat, now, data)


def _secret(table: Table, number: int, dealer: Dealer) -> str:
    """For the deal with this number, counted from 1."""
    return deal_secret(table.day_secret, number) if table.setup.daily else dealer.secret()


def _deal(table: Table, proof: Proof, dealer: Dealer) -> Json:
    deck, following = " ".join(codes(dealer.deck(proof))), len(table.dealt) + 2
    data: Json = {"deck": deck, "secret": _secret(table, following, dealer)}
    if not table.dealt:
        data["cut"] = [codes(cards) for cards in dealer.cut(proof)]
    return data


def lapse(table: Table, seat: Seat, now: Moment) -> Step:
    return _step(table, "lapse", seat, now, {"timed_out": True})


def play(table: Table, seat: Seat, move: Move, now: Moment, dealer: Dealer, cause: Json) -> Step:
    step = _step(table, "move", seat, now, {"move": move.text, **cause})
    if move.verb == "knock" and (showdown := step.after.game.deals[-1].showdown):
        # Stored with its layout, so that a later change to the automatic one cannot rescore the deal.
        step.event.data["move"] = Move("knock", move.card, showdown.knocker.melds).text
    if step.after.turn is None and table.setup.by_days and not step.after.result:
        deal = _deal(table, table.proof_with(seat, None), dealer)
        return _step(table, "move", seat, now, step.event.data | deal)
    return step


def end(table: Table, seat: Seat, reason: EndReason, now: Moment, cause: Json) -> Step:
    return _step(table, "end", seat, now, {"reason": reason, **cause})


def stop(table: Table, reason: StopReason, now: Moment, cause: Json) -> Step:
    return _step(table, "stop", 0, now, {"reason": reason, **cause})


def pause(table: Table, seat: Seat, action: PauseAction, now: Moment, cause: Json) -> Step:
    return _step(table, "pause", seat, now, {"action": action, **cause})


def remind(table: Table, seat: Seat, now: Moment) -> Step:
    return _step(table, "remind", seat, now, {"timed_out": True})


def leave_after_deal(table: Table, seat: Seat, now: Moment, cause: Json) -> Step:
    return _step(table, "leaving", seat, now, cause)


def _step(table: Table, kind: EventKind, seat: Seat, now: Moment, data: Json) -> Step:
    event = Event(table.seq + 1, kind, seat, now, data)
    after = table.after(event)
    if after.status == "finished" and (result := after.game.result):
        data["result"] = result.as_json()
        after = replace(after, result=data["result"])
    return Step(table, event, after)
