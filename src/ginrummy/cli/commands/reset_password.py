"""`ginrummy reset-password`."""

from ginrummy.cli.one_player import PlayerArgument, changing_player
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, say
from ginrummy.errors import IllegalError


def command(
    player: PlayerArgument,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Give a player a new, random password, and sign them out everywhere. The room may be running."""
    from ginrummy.accounts.passwords import hash_password, random_password
    from ginrummy.store.accounts.sign_ins import set_password

    password = random_password()
    password_hash = hash_password(password)
    with changing_player(player, database, settings) as (connection, found):
        if found.guest:
            raise IllegalError("guest", f"{found.name} has not registered, and so has no password.")
        set_password(connection, found.id, password_hash)
    if as_json:
        print_json({"id": found.id, "name": found.name, "password": password})
    else:
        say(f"The new password for {found.name} is {password}")
        say("They are signed out everywhere, and can change it on their Account page.")
