"""The table of docs/api.md: the game, with the seats, stakes, clock and shuffle around it."""

from collections.abc import Sequence

from ginrummy.room.clocks import Timings, allowance_ms, bot_to_move, claim_due_ms
from ginrummy.room.player import Player
from ginrummy.room.show import show_game
from ginrummy.room.storage import Surroundings
from ginrummy.room.table import Table
from ginrummy.rules.shuffle import commitment_to
from ginrummy.rules.units import Json, Seat


def show_table(
    table: Table,
    around: Surroundings,
    seat: Seat | None,
    online: Sequence[bool],
    clock_ms: int,
    timings: Timings,
) -> Json:
    shown = show_game(table.game, seat)
    if seat is not None and table.owes_ready(seat):
        shown["view"]["legal"] = ["ready"]
    if len(table.dealt) == 1:
        shown["deal"]["cut"] = [[str(card) for card in cards] for cards in table.cut]
    end = table.game.pad.end
    return {
        "id": table.id,
        "seq": table.seq,
        "status": table.status,
        **shown,
        "result": table.result,
        "end": end and end.as_json(),
        "seats": [
            player and _seat(table, each, player, online[each]) for each, player in enumerate(around.seats)
        ],
        "options": table.setup.options(),
        "stakes": _stakes(table, seat),
        "clock": _clock(table, clock_ms, timings),
        "shuffle": _shuffle(table),
        "chat": [] if seat is None else around.chat,
        "rematch": None if seat is None else around.rematch,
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


def _clock(table: Table, clock_ms: int, timings: Timings) -> Json | None:
    seats = table.awaited()
    allowed, claim_ms = allowance_ms(table), claim_due_ms(table, timings)
    if not seats or bot_to_move(table) or (allowed is None and claim_ms is None):
        return None
    return {
        "seats": seats,
        "allowance_ms": allowed,
        "remaining_ms": allowed and max(0, allowed - max(0, clock_ms - table.wait_began_ms)),
        "claim_in_ms": claim_ms and max(0, claim_ms - clock_ms),
    }


def _shuffle(table: Table) -> Json:
    """A deal's secret is shown only once that deal has ended."""
    in_play = table.game.turn is not None
    ended = len(table.dealt) - in_play
    upcoming = last = None
    if table.status == "playing":
        secret = table.dealt[-1].proof.secret if in_play else table.next_secret
        upcoming = {"deal": ended, "commitment": commitment_to(secret)}
    if ended:
        deck = " ".join(map(str, table.game.deals[ended - 1].deck))
        last = {"deal": ended - 1, **table.dealt[ended - 1].proof.as_json(), "deck": deck}
    return {"next": upcoming, "last": last}
