"""Builds the table message: one seat's view of the game, with the seats, stakes, clock and shuffle."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from ginrummy.accounts.player import Player
from ginrummy.cards.card import codes
from ginrummy.money.deal_payments import deal_payments
from ginrummy.room.table.clocks import (
    Timings,
    allowance_ms,
    arrival_due_ms,
    bot_to_move,
    claim_due_ms,
    pause_ms,
)
from ginrummy.room.table.ending import ending_of
from ginrummy.room.table.message import (
    ChatLineJson,
    ClockJson,
    DailyJson,
    EndJson,
    InvitedJson,
    OfferJson,
    OptionsJson,
    PauseJson,
    RematchJson,
    ResultJson,
    SeatJson,
    SettlementJson,
    StakesJson,
    TableJson,
    TimeLimitJson,
)
from ginrummy.room.table.position import aids_json, position_json
from ginrummy.room.table.state import Table
from ginrummy.rules.units import Seat
from ginrummy.rules.view import SPECTATOR, TableView, TurnView


class TableExtras(NamedTuple):
    """What a table shows that is not in its log."""

    seats: tuple[Player, Player | None]
    chat: list[ChatLineJson]
    rematch: RematchJson | None
    invited: Player | None = None

    @property
    def unfinished_rematch(self) -> str | None:
        return self.rematch.id if self.rematch and self.rematch.status != "finished" else None


def table_message(
    table: Table,
    seat: Seat | None,
    extras: TableExtras,
    online: Sequence[bool],
    clock_ms: int,
    timings: Timings,
    earlier: TableJson | None = None,
) -> TableJson:
    """For a seat, or for a spectator if there is none. The game is read only through that seat's view."""
    seen = TableView.of(table.game, SPECTATOR if seat is None else seat)
    position, awaited, end = position_json(seen, table.cut, earlier), table.awaited(), seen.pad.end
    unready = awaited if table.turn is None else ()
    if table.pauses.stopped:
        position.view.legal = []
    elif seat in unready:
        position.view.legal = ["ready"]
    return TableJson(
        **asdict(position),
        id=table.id,
        seq=table.seq,
        status=table.status,
        result=msgspec.convert(table.result, ResultJson) if table.result else None,
        end=end and EndJson(*end),
        seats=[
            None if player is None else _seat(table, each, player, online[each], each not in unready)
            for each, player in enumerate(extras.seats)
        ],
        options=OptionsJson(**table.setup.options()),
        stakes=_stakes(table, seen),
        clock=clock_json(table, awaited, clock_ms, timings),
        shuffle=table.shuffle,
        chat=[] if seat is None else extras.chat,
        rematch=None if seat is None else extras.rematch,
        can_leave=seat is not None and table.status != "finished" and table.game.can_leave,
        offer=_offer(table, seat, extras.invited),
        pause=_pause(table, clock_ms),
        time_limit=time_limit_json(table, clock_ms),
        leaving=table.leaving if table.leaves_after_deal else UNSET,
        daily=DailyJson(day.date, day.commitment) if (day := table.setup.daily) else UNSET,
    )


def later_in_the_deal(earlier: TableJson, table: Table, clock_ms: int, timings: Timings) -> TableJson:
    """What `table_message` would give, from the same seat's message earlier in this deal, with less work.

    Only moves may have come between, and none that changed a seat's count of time-outs. The table
    must not be paused. `changes.py` names the same parts.
    """
    seat = earlier.view.seat
    now = TurnView.of(table.game, SPECTATOR if seat is None else seat)
    assert earlier.deal
    return replace(
        earlier,
        seq=table.seq,
        view=replace(
            earlier.view,
            turn=now.turn,
            pile=codes(now.pile),
            stock=now.stock,
            hand=now.hand.codes(),
            moves=[played.text for played in now.moves],
            legal=[move.text for move in now.legal],
        ),
        deal=replace(
            earlier.deal,
            phase=now.phase,
            stock_is_out=now.stock_is_out,
            hand_sizes=now.hand_sizes,
            drawn=str(now.drawn) if now.drawn else None,
        ),
        aids=earlier.aids and aids_json(now),
        stakes=earlier.stakes and replace(earlier.stakes, resign_cost=now.resign_cost),
        clock=clock_json(table, table.awaited(), clock_ms, timings),
        shuffle=table.shuffle,
        pause=_pause(table, clock_ms),
        time_limit=time_limit_json(table, clock_ms),
    )


def _offer(table: Table, seat: Seat | None, invited: Player | None) -> OfferJson:
    return OfferJson(
        kind=table.setup.kind(table.players[1]),
        to=InvitedJson(invited.id, invited.name) if invited else None,
        outcome=table.outcome,
        moved_to=table.moved_to if seat == 0 else None,
        absent=ending_of(table).absent if table.setup.origin and table.outcome == "no-show" else UNSET,
        page=UNSET if seat is None else table.setup.page or UNSET,
    )


def _seat(table: Table, seat: Seat, player: Player, online: bool, ready: bool) -> SeatJson:
    timeouts, allowance = table.timeouts[seat], table.setup.allowance
    return SeatJson(
        **player.as_json(),
        online=online,
        ready=ready and table.status == "playing",
        timeouts=timeouts,
        timeouts_left=allowance.timeouts_to_forfeit - timeouts if allowance else None,
    )


def _stakes(table: Table, seen: TableView) -> StakesJson | None:
    stakes = table.setup.stakes()
    if stakes is None:
        return None
    settlement = seen.pad.last_deal_settlement or seen.pad.final_settlement
    return StakesJson(
        **stakes,
        holdings=table.result["payout"] if table.result else seen.pad.holdings,
        resign_cost=seen.resign_cost,
        settlement=settlement and SettlementJson(*settlement),
        payments=[SettlementJson(*each) for each in deal_payments(seen.pad)] if table.result else [],
    )


def clock_json(table: Table, awaited: Sequence[Seat], clock_ms: int, timings: Timings) -> ClockJson | None:
    if not awaited or bot_to_move(table):
        return None
    clock_ms -= table.pauses.stopped_for_ms(clock_ms)
    if allowed := allowance_ms(table, timings):
        remaining = max(0, allowed - max(0, clock_ms - table.wait_began_ms))
        return ClockJson(awaited, allowed, remaining)
    if table.bot:
        return None
    claim_ms = claim_due_ms(table, timings)
    clock = ClockJson(awaited, claim_in_ms=None if claim_ms is None else max(0, claim_ms - clock_ms))
    if table.awaits_first_deal:
        clock.remaining_ms = max(0, arrival_due_ms(table, timings) - clock_ms)
    return clock


def _pause(table: Table, clock_ms: int) -> PauseJson | UnsetType:
    pauses = table.pauses
    if table.status == "finished":
        return UNSET
    if pauses.held:
        return PauseJson("director", None, None)
    if pauses.until_ms is not None:
        remaining_ms = max(0, pauses.until_ms - clock_ms)
        return PauseJson("agreed" if pauses.called_by is None else "ending", pauses.called_by, remaining_ms)
    if pauses.offered_by is not None and not table.time_is_up(clock_ms):
        return PauseJson("offered", pauses.offered_by, pause_ms(table, clock_ms))
    return UNSET


def time_limit_json(table: Table, clock_ms: int) -> TimeLimitJson | UnsetType:
    if table.limit_at_ms is None or table.setup.time_limit_ms is None or table.status == "finished":
        return UNSET
    remaining_ms = table.limit_at_ms + table.pauses.held_for_ms(clock_ms) - clock_ms
    return TimeLimitJson(table.setup.time_limit_ms, max(0, remaining_ms))
