"""Games of any length, written straight into a room's log."""

from ginrummy.room.table import steps
from ginrummy.room.table.clocks import due_ms
from ginrummy.rules import Move
from tests.support.dealing import SeededDealer


def _idle_move(deal):
    """Nobody ever knocks, so every deal is void and as long as a deal of stock cards can be."""
    legal = {move.text for move in deal.legal}
    return Move.parse(next((text for text in ("draw", "pass") if text in legal), f"discard {deal.drawn}"))


async def long_game(club, deals):
    """A public table with this many deals behind it and the next in play: its id, and its players by seat."""
    table_id, players = await club.seat_two(dealt=False)
    room, dealer = club.room, SeededDealer()
    live = await room.tables.get(table_id)
    table = live.table
    while len(table.dealt) <= deals:
        made = []
        while table.turn is not None:
            move = _idle_move(table.game.deals[-1])
            cause = {"basis": table.seq, "sent": move.text}
            made.append(steps.play(table, table.turn, move, room.clock.now(), cause))
            table = made[-1].after
        for seat in table.awaited():
            cause = {"basis": table.seq, "sent": "ready"}
            made.append(steps.ready(table, seat, "", room.clock.now(), dealer, cause))
            table = made[-1].after
        await club.storage.append(made, due_ms(table, room.timings))
    await room.tables.refresh(live)
    return table_id, players
