"""A tournament's message for a reader. It is built once for each change, however many ask."""

from collections.abc import Iterator
from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from msgspec.structs import replace
from starlette.requests import HTTPConnection

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.metering import in_slices
from ginrummy.room.table.events import Moment
from ginrummy.store.tournaments.finding import listed_tournaments, tournaments_of
from ginrummy.tournaments.runtime.cache import LiveTournament
from ginrummy.tournaments.runtime.storage import Snapshot
from ginrummy.tournaments.runtime.tournaments import Tournaments
from ginrummy.tournaments.state import EntrantId
from ginrummy.web.services import services_of
from ginrummy.web.tournaments.message import ListedTournamentJson, RoundJson, TournamentJson, YouJson
from ginrummy.web.tournaments.serialize import (
    entrants_json,
    listed_json,
    round_json,
    shown_time,
    tournament_json,
)


class Shown(NamedTuple):
    snapshot: Snapshot
    # Downtime moves every deadline's time of day.
    downtime_ms: int
    message: TournamentJson
    entrant_ids: dict[PlayerId | None, EntrantId]

    def you(self, reader: Player | None) -> YouJson:
        entrant_id = self.entrant_ids.get(reader.id) if reader else None
        return YouJson(entrant_id, self.snapshot.tournament.is_directed_by(reader))

    def to(self, reader: Player | None, now: Moment) -> TournamentJson:
        return replace(self.message, you=self.you(reader), now=shown_time(self.snapshot.tournament, now))


_latest: WeakKeyDictionary[LiveTournament, Shown] = WeakKeyDictionary()


async def shown(live: LiveTournament, now: Moment) -> Shown:
    snapshot, earlier, downtime_ms = live.snapshot, _latest.get(live), now.at_ms - now.clock_ms
    if earlier and earlier.snapshot is snapshot and earlier.downtime_ms == downtime_ms:
        return earlier
    entrants, rounds = await in_slices(entrants_json(snapshot)), await in_slices(_rounds(snapshot, earlier))
    # Another reader may have finished the same work meanwhile.
    if (latest := _latest.get(live)) and latest.snapshot is snapshot and latest.downtime_ms == downtime_ms:
        return latest
    entrant_ids = {each.player_id: key for key, each in snapshot.tournament.entrants.items()}
    _latest[live] = made = Shown(
        snapshot, downtime_ms, tournament_json(snapshot, entrants, rounds, now), entrant_ids
    )
    return made


def _rounds(snapshot: Snapshot, earlier: Shown | None) -> Iterator[RoundJson]:
    """A round that has not changed keeps its message, unless a name in it may have."""
    kept = {}
    if earlier and earlier.snapshot.announcements == snapshot.announcements:
        kept = dict(zip(map(id, earlier.snapshot.tournament.rounds), earlier.message.rounds, strict=True))
    for each in snapshot.tournament.rounds:
        # The standings will want this, and here it is worked out a round at a time.
        _ = each.results
        yield kept.get(id(each)) or round_json(snapshot, each)


def running_tournaments(connection: HTTPConnection) -> Tournaments:
    return cast(Tournaments, connection.app.state.tournaments)


async def message_for(
    connection: HTTPConnection, reader: Player | None, live: LiveTournament
) -> TournamentJson:
    clock = services_of(connection).room.clock
    return (await shown(live, clock.now())).to(reader, clock.now())


async def show_tournament(
    connection: HTTPConnection, reader: Player | None, tournament_id: str
) -> TournamentJson:
    return await message_for(connection, reader, await running_tournaments(connection).get(tournament_id))


async def list_tournaments(
    connection: HTTPConnection, reader: Player | None
) -> dict[str, list[ListedTournamentJson]]:
    database = services_of(connection).database
    lists = {
        "listed": await database.read(listed_tournaments, reader.id if reader else None),
        "mine": await database.read(tournaments_of, reader.id) if reader else [],
    }
    return {name: [listed_json(row, reader) for row in rows] for name, rows in lists.items()}
