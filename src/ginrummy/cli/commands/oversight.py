"""What the operator can look into: `names` and `suspicious-wins`. Both only read the room."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from ginrummy.cli.formatting import pluralize
from ginrummy.cli.options import DatabaseOption, SettingsOption
from ginrummy.cli.output import JsonFlag, print_json, print_line, print_table
from ginrummy.money.ledger import pounds
from ginrummy.rules.units import Json

_PATTERN_WORDS = {
    "instant": "wins in the first hand",
    "new-opponents": "wins over new players",
    "same-opponent": "one-sided wins over one player",
}


def names(
    player: Annotated[str | None, typer.Argument(help="A present or former name, or an id.")] = None,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List the latest changes of name: one player's, or everybody's. The room may be running."""
    from ginrummy.settings import load_settings
    from ginrummy.store.accounts.names import name_changes
    from ginrummy.store.backup.files import current_snapshot

    with current_snapshot(load_settings(settings, database=database).database) as connection:
        changes = name_changes(connection, player)
    if as_json:
        print_json({"changes": changes})
    elif changes:
        rows = (
            (
                datetime.fromtimestamp(each["at"] / 1000, UTC).date(),
                each["former_name"],
                each["name"],
                each["id"],
            )
            for each in changes
        )
        print_table(("Until", "Was", "Is now", "Id"), rows)
    else:
        print_line("No change of name was found.")


def suspicious_wins(
    days: Annotated[int, typer.Option(min=1, max=3650, help="How far back to look.")] = 30,
    min_wins: Annotated[int, typer.Option(min=1, help="How many such wins make a pattern.")] = 5,
    database: DatabaseOption = None,
    settings: SettingsOption = None,
    as_json: JsonFlag = False,
) -> None:
    """List players whose wins look arranged, with the money and rating gained. The room may be running."""
    from ginrummy.durations import DAY_MS
    from ginrummy.room.runtime.room_clock import wall_clock_ms
    from ginrummy.settings import load_settings
    from ginrummy.store.accounts import suspicious_wins as store
    from ginrummy.store.backup.files import current_snapshot

    with current_snapshot(load_settings(settings, database=database).database) as connection:
        found = store.suspicious_wins(connection, wall_clock_ms() - days * DAY_MS, min_wins)
    if as_json:
        print_json({"days": days, "players": found})
        return
    for player in found:
        _print_player(player)
    period = pluralize(days, "day")
    print_line(
        f"These are patterns in the last {period}, and prove nothing by themselves."
        if found
        else f"Nobody's wins in the last {period} look arranged."
    )


def _print_player(player: Json) -> None:
    beaten, change = player["most_beaten"], player["rating_change"]
    patterns = ", ".join(_PATTERN_WORDS[each] for each in player["patterns"])
    print_line(f"{player['name']} ({player['id']}): {patterns}", "bold")
    rows = [
        ("Won and lost", f"{player['wins']:,} and {player['losses']:,}"),
        ("Won in the first hand", f"{player['instant_wins']:,}"),
        ("New players beaten", f"{player['new_opponents']:,}"),
        ("Most beaten", f"{beaten['name']} ({beaten['id']}), {beaten['wins']:,} to {beaten['losses']:,}"),
        ("Money", pounds(player["net_pence"])),
        ("Rating", "none" if change is None else f"{change:+}"),
    ]
    print_table(None, rows)
    print_line()
