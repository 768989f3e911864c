"""A table's record: the game, with names, times and each deck's proof."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from ginrummy.accounts.player import Player
from ginrummy.records import to_record
from ginrummy.room.table.state import Table
from ginrummy.rules import Game
from ginrummy.rules.units import Json


def iso_time(at_ms: int) -> str:
    return datetime.fromtimestamp(at_ms // 1000, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def deal_records(table: Table) -> Iterator[Json]:
    """Leaves out a deal still in play, whose deck is secret."""
    game = table.game
    for deal, dealt in zip(game.deals if game.turn is None else game.deals[:-1], table.dealt, strict=False):
        (record,) = to_record(Game(game.pad, (deal,)))["deals"]
        yield record | {"started_at": iso_time(dealt.at_ms), "proof": dealt.proof.as_json()}


def table_record(
    table: Table, seats: Sequence[Player | None], deals: list[Json] | None = None, at_ms: int = 0
) -> Json:
    """`deals` are the table's `deal_records`, from a caller who has made them a few at a time.

    A record of daily deals holds the day's secret if the day has ended by `at_ms`.
    """
    record = to_record(Game(table.game.pad)) | {"deals": [*deal_records(table)] if deals is None else deals}
    record |= {
        "names": [player and player.name for player in seats],
        "started_at": iso_time(table.created_at_ms),
    }
    if record["deals"]:
        record["cut"] = [[str(card) for card in cards] for cards in table.cut]
    if day := table.setup.daily:
        secret = table.day_secret if at_ms >= day.ends_at_ms else None
        record["daily"] = {"date": day.date, "commitment": day.commitment, "secret": secret}
    if table.result:
        record |= {"finished_at": iso_time(table.last.at_ms), "result": table.result}
    return record
