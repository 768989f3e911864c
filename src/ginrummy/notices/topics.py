"""What a notice can be about, which switch turns it off, and how long it is worth sending."""

from typing import Literal, NamedTuple, TypeAlias

from ginrummy.accounts.player import PlayerId
from ginrummy.durations import DAY_MS, HOUR_MS

Kind: TypeAlias = Literal["challenge", "seated", "turn", "round"]

_TABLE_PAGES = "/table/"


class Topic(NamedTuple):
    kind: Kind
    lasts_ms: int
    # Whether any page puts it before the player's eyes. Otherwise only its table's page does.
    on_every_page: bool = False


# A table's are those of `room/table/notices.py`. The last two are a tournament's.
TOPICS = {
    "challenge": Topic("challenge", 7 * DAY_MS, on_every_page=True),
    "seated": Topic("seated", HOUR_MS),
    "turn": Topic("turn", 3 * DAY_MS),
    "reminder": Topic("turn", DAY_MS),
    "pause": Topic("turn", 3 * DAY_MS),
    "ended": Topic("turn", 3 * DAY_MS),
    "round": Topic("round", HOUR_MS, on_every_page=True),
    "ladder": Topic("challenge", 3 * DAY_MS, on_every_page=True),
}


class News(NamedTuple):
    """Something to tell a player. A device shows one notice for each `page`, which a tap opens."""

    player_id: PlayerId
    page: str
    topic: str


def table_page(table_id: str) -> str:
    return _TABLE_PAGES + table_id


def table_at(page: str) -> str | None:
    return page.removeprefix(_TABLE_PAGES) if page.startswith(_TABLE_PAGES) else None


def tournament_page(tournament_id: str) -> str:
    return f"/tournaments/{tournament_id}"
