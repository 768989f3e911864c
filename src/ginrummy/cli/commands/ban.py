"""`ginrummy ban`."""

import time

from ginrummy.cli.one_player import PlayerArgument, changing_player
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say


def command(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Shut a player out of the room, and hide their profile. The room may be running."""
    from ginrummy.store.accounts.sign_ins import ban

    with changing_player(player, database, settings) as (connection, found):
        ban(connection, found.id, time.time_ns() // 1_000_000)
    if as_json:
        print_json({"id": found.id, "name": found.name, "banned": True})
    else:
        say(f"{found.name} is banned. To undo it: ginrummy unban {found.id}")
