"""What the operator's commands on one player share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from ginrummy.accounts.player import Player

PlayerArgument = Annotated[str, typer.Argument(help="A player's name or id.")]


@contextmanager
def changing_player(
    name_or_id: str, database: str | None, settings: Path | None
) -> Iterator[tuple["Connection", "Player"]]:
    """The player, inside an exclusive transaction. A running room's moves wait for it, so keep it short."""
    from ginrummy.cli.room_database import room_database
    from ginrummy.store.accounts.player_lookup import find_player
    from ginrummy.store.db.engines import writing

    with room_database(database, settings, "write") as engine, writing(engine) as connection:
        yield connection, find_player(connection, name_or_id)
