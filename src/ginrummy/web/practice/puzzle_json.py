"""A puzzle as a player is shown it before they move: their seat's view, and no answer."""

from sqlalchemy import Connection

from ginrummy.accounts.player import PlayerId
from ginrummy.messages import Catalogue
from ginrummy.practice.puzzles.position import Position
from ginrummy.rules.units import Json
from ginrummy.store.practice.mistake_puzzles import mistake_counts
from ginrummy.store.practice.puzzle_attempts import puzzle_record_of
from ginrummy.web.pages.lesson_tables import unseated_table


def puzzle_table(catalogue: Catalogue, position: Position) -> Json:
    table = unseated_table(catalogue, position.seen(), 0)
    # A knock is judged with its automatic layout, so no other is offered.
    table["aids"]["layouts"] = {card: layouts[:1] for card, layouts in table["aids"]["layouts"].items()}
    return table


def progress_of(connection: Connection, player_id: PlayerId | None, at_ms: int) -> Json:
    return puzzle_record_of(connection, player_id) | {
        "mistakes": mistake_counts(connection, player_id, at_ms)
    }
