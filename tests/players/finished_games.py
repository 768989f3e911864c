"""Finished games written straight into the summaries, since winning one through the room takes luck."""

from decimal import Decimal

from sqlalchemy import insert

from ginrummy import Terms
from ginrummy.room.table.setup import Setup
from ginrummy.rules.score_pad import Result
from ginrummy.store.schema import reviews, seats, tables

_WINNERS = {"W": 0, "L": 1, "T": None}


def add_game(connection, player_id, opponent_id, at_ms, outcome="W", accuracies=(), **columns):
    """`outcome` is the player's W, L or T. `accuracies` are of their review, and then the opponent's."""
    table_id, winner, seat = f"{player_id}-{at_ms}", _WINNERS[outcome], at_ms % 2
    table = {
        "id": table_id,
        "status": "finished",
        "listed": False,
        "setup": Setup(Terms(), Decimal(0), private=True).as_json(),
        "created_at": at_ms,
        "finished_at": at_ms,
        "result": Result(None if winner is None else winner ^ seat, (0, 0), (0, 0), 0).as_json(),
        "deals": 1,
    }
    connection.execute(insert(tables), table | columns)
    for side, sitter in enumerate((player_id, opponent_id)):
        key = {"table_id": table_id, "seat": side ^ seat}
        connection.execute(insert(seats), key | {"player_id": sitter, "finished_at": at_ms})
        if side < len(accuracies):
            review = {"edition": "", "requested_at": -at_ms, "kinds": [], "accuracy": accuracies[side]}
            connection.execute(insert(reviews), key | review)
