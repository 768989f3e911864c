"""Games of any length, written straight into a room's log. The benchmarks use this too."""

from collections.abc import Sequence

from ginrummy.accounts.player import Player
from ginrummy.room.room import Room
from ginrummy.room.runtime.storage import Storage
from ginrummy.room.table import steps
from ginrummy.room.table.clocks import due_ms
from ginrummy.room.table.dealer import Dealer
from ginrummy.rules import Move, Terms
from ginrummy.rules.deal import Deal


def _idle_move(deal: Deal) -> Move:
    """Nobody ever knocks, so every deal is void, and lasts until the stock runs out."""
    legal = {move.text for move in deal.legal}
    return Move.parse(next((text for text in ("draw", "pass") if text in legal), f"discard {deal.drawn}"))


async def store_long_game(room: Room, storage: Storage, players: Sequence[Player], deals: int) -> str:
    """The id of a public table with this many deals behind it, and the next in play."""
    table_id = (await room.seating.open(players[0], Terms(), "open")).table.id
    live = await room.seating.join(players[1], table_id)
    table, dealer = live.table, Dealer()
    while len(table.dealt) <= deals:
        made = []
        while table.turn is not None:
            move = _idle_move(table.game.deals[-1])
            cause = {"basis": table.seq, "sent": move.text}
            made.append(steps.play(table, table.turn, move, room.clock.now(), dealer, cause))
            table = made[-1].after
        for seat in table.awaited():
            cause = {"basis": table.seq, "sent": "ready"}
            made.append(steps.ready(table, seat, "", room.clock.now(), dealer, cause))
            table = made[-1].after
        await storage.append(made, due_ms(table, room.timings))
    await room.tables.refresh(live)
    return table_id
