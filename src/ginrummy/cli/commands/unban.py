"""`ginrummy unban`."""

from ginrummy.cli.one_player import PlayerArgument, changing_player
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say


def command(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Let a banned player back in, with their games, money and rating. The room may be running."""
    from ginrummy.store.accounts.sign_ins import unban

    with changing_player(player, database, settings) as (connection, found):
        unban(connection, found.id)
    if as_json:
        print_json({"id": found.id, "name": found.name, "banned": False})
    else:
        say(f"{found.name} may play again.")
