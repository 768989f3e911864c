"""`ginrummy debit`."""

from ginrummy.cli.adjusting import AmountArgument, ReasonOption, adjust_wallet, pence_in
from ginrummy.cli.one_player import PlayerArgument
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag


def command(
    player: PlayerArgument,
    amount: AmountArgument,
    reason: ReasonOption,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Take play money from a player's wallet, back to the house. The room may be running."""
    adjust_wallet(player, -pence_in(amount), reason, database, settings, as_json)
