"""The table of docs/api.md: the game, with the seats, stakes, clock and shuffle around it."""

from collections.abc import Sequence

from ginrummy.accounts.player import Player
from ginrummy.cards.card import codes
from ginrummy.room.runtime.storage import TableExtras
from ginrummy.room.table.clocks import Timings, allowance_ms, bot_to_move, claim_due_ms
from ginrummy.room.table.json_text import members
from ginrummy.room.table.show import show_score
from ginrummy.room.table.show_play import PlayShower
from ginrummy.room.table.state import Table
from ginrummy.rules.shuffle import commitment_to
from ginrummy.rules.units import Json, Seat


class TableShower:
    """Writes one table as JSON, and keeps the text that a move leaves alone."""

    __slots__ = ("_own", "_play", "_stage", "_standing")
    _play: PlayShower

    def __init__(self) -> None:
        self._stage: object = None
        self._standing = ""
        self._own: dict[Seat | None, str] = {}

    def show(
        self,
        table: Table,
        extras: TableExtras,
        seat: Seat | None,
        online: Sequence[bool],
        clock_ms: int,
        timings: Timings,
        ack: int | None,
    ) -> str:
        in_deal = table.turn is not None
        # During a deal, these are all that the kept parts follow from.
        stage = (table.dealt if in_deal else table.seq, table.timeouts, extras, online)
        if stage != self._stage:
            self._stage, self._standing, self._own = stage, members(_standing(table, extras, online)), {}
            self._play = PlayShower(table.game, table.cut if len(table.dealt) == 1 else ())
        if (own := self._own.get(seat)) is None:
            own = members(_own(table, extras, seat))
            # In Purse Play the cost of resigning depends on the hand.
            if not table.setup.terms.game_type.abandoned_deal_is_gin:
                self._own[seat] = own
        owes_ready = not in_deal and seat is not None and table.owes_ready(seat)
        play, clock = self._play.show(table.game.deals, seat, owes_ready), _clock(table, clock_ms, timings)
        answer = "" if ack is None else f',"ack":{ack}'
        return f'{{"seq":{table.seq},{self._standing},{play},{own},"clock":{clock}{answer}}}'


def _own(table: Table, extras: TableExtras, seat: Seat | None) -> Json:
    if seat is None:
        return {"stakes": _stakes(table, seat), "chat": [], "rematch": None}
    return {"stakes": _stakes(table, seat), "chat": extras.chat, "rematch": extras.rematch}


def _standing(table: Table, extras: TableExtras, online: Sequence[bool]) -> Json:
    end = table.game.pad.end
    return {
        "id": table.id,
        "status": table.status,
        **show_score(table.game),
        "result": table.result,
        "end": end and end.as_json(),
        "seats": [
            player and _seat(table, each, player, online[each]) for each, player in enumerate(extras.seats)
        ],
        "options": table.setup.options(),
        "shuffle": _shuffle(table),
    }


def _seat(table: Table, seat: Seat, player: Player, online: bool) -> Json:
    ready = table.status == "playing" and not table.owes_ready(seat)
    return {**player.as_json(), "online": online, "ready": ready, "timeouts": table.timeouts[seat]}


def _stakes(table: Table, seat: Seat | None) -> Json | None:
    stakes = table.setup.stakes()
    if stakes is None:
        return None
    pad = table.game.pad
    resign_cost = None
    if seat is not None and table.status != "finished":
        resign_cost = pad.purses[seat] - table.game.resign(seat).pad.holdings[seat]
    settlement = pad.last_deal_settlement or pad.final_settlement
    return {
        **stakes,
        "holdings": table.result["payout"] if table.result else pad.holdings,
        "resign_cost": resign_cost,
        "settlement": settlement and settlement.as_json(),
    }


def _clock(table: Table, clock_ms: int, timings: Timings) -> str:
    seats = table.awaited()
    if not seats or bot_to_move(table):
        return "null"
    if allowed := allowance_ms(table, timings):
        remaining = max(0, allowed - max(0, clock_ms - table.wait_began_ms))
        times = f'"allowance_ms":{allowed},"remaining_ms":{remaining},"claim_in_ms":null'
    elif (claim_ms := claim_due_ms(table, timings)) is not None:
        times = f'"allowance_ms":null,"remaining_ms":null,"claim_in_ms":{max(0, claim_ms - clock_ms)}'
    else:
        return "null"
    return f'{{"seats":{[*seats]},{times}}}'


def _shuffle(table: Table) -> Json:
    """A deal's secret is shown only once that deal has ended."""
    in_play = table.game.turn is not None
    ended = len(table.dealt) - in_play
    upcoming = last = None
    if table.status == "playing":
        secret = table.dealt[-1].proof.secret if in_play else table.next_secret
        upcoming = {"deal": ended, "commitment": commitment_to(secret)}
    if ended:
        deck = " ".join(codes(table.game.deals[ended - 1].deck))
        last = {"deal": ended - 1, **table.dealt[ended - 1].proof.as_json(), "deck": deck}
    return {"next": upcoming, "last": last}
