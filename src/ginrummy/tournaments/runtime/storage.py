"""What the runtime needs of a database. `store/tournaments/` provides it."""

from collections.abc import Collection
from typing import NamedTuple, Protocol

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.room.table.events import Moment
from ginrummy.tournaments.state import EntrantId, Tournament

# The kind of job that the end of a tournament's table queues. Its data is `{"tournament": ID}`.
TABLE_ENDED = "tournament-table-ended"


class Version(NamedTuple):
    seq: int
    # The room's count of bans, deletions and changes of name.
    announcements: int


class Snapshot(NamedTuple):
    tournament: Tournament
    people: dict[PlayerId, Player]
    # Those of them who are banned or deleted.
    departed: frozenset[PlayerId]
    announcements: int

    @property
    def version(self) -> Version:
        return Version(self.tournament.seq, self.announcements)

    def name_of(self, entrant_id: EntrantId) -> str:
        entrant = self.tournament.entrants[entrant_id]
        return self.people[entrant.player_id].name if entrant.player_id else entrant.name


class Act(NamedTuple):
    """An entry for the organisers' log, made when one of them acts for a director."""

    organiser_id: PlayerId
    name: str


class FoundTable(NamedTuple):
    id: str
    finished: bool


class TournamentStorage(Protocol):
    async def create(self, tournament: Tournament, origin: str) -> str:
        """Its id, or that of the one which its director has made with this origin already."""

    async def save(self, before: Tournament, after: Tournament, at_ms: int, act: Act | None) -> bool:
        """With the money that it moves. False, with nothing written, unless `before` is the newest."""

    async def load(self, tournament_id: str, known: Tournament | None) -> Snapshot:
        """Only the games that have changed since `known` are read."""

    async def versions(self, tournament_ids: Collection[str]) -> dict[str, Version]: ...

    async def playing(self, player_ids: Collection[PlayerId]) -> dict[str, Version]:
        """The tournaments under way that any of these players has entered."""

    async def due(self, now: Moment) -> list[str]: ...

    async def with_departed(self) -> list[str]:
        """Unfinished tournaments whose director, or one of whose players, is banned or deleted."""

    async def tables_from(self, origins: Collection[str]) -> dict[str, FoundTable]: ...
