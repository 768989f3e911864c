"""A tournament as it stands. All of it is stored as JSON, so a new field needs a default.

A *side* is 0 or 1: a place in a game's `entrants`, and that entrant's seat. Deadlines are in *tournament
time*, which is room time less every pause.
"""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ginrummy.accounts.player import Player, PlayerId
from ginrummy.errors import ConflictError, NotFoundError
from ginrummy.messages import Message
from ginrummy.room.table.events import Moment
from ginrummy.rules.units import Pair, Pence, Seat
from ginrummy.tournaments import results
from ginrummy.tournaments.pairing import knockout, round_robin
from ginrummy.tournaments.plan import Plan
from ginrummy.tournaments.standings import Standing, knockout_standings, standings

EntrantId: TypeAlias = str
Status: TypeAlias = Literal["open", "playing", "finished"]
How: TypeAlias = Literal["played", "time", "resigned", "walkover", "declined", "closed", "decider"]

# The round that a ladder's challenges are numbered under.
LADDER_ROUND = 0


class Entrant(Struct, frozen=True, omit_defaults=True):
    # Counts entries from 1. It is never used again.
    number: int
    # A walk-in has a name, and the form in which it is compared, in place of an account.
    player_id: PlayerId | None = None
    name: str = ""
    name_key: str = ""
    status: Literal["in", "absent", "withdrawn"] = "in"
    # A ladder forgets its old games, and so keeps these running totals.
    half_wins: int = 0
    margin: int = 0

    @property
    def id(self) -> EntrantId:
        return f"e{self.number}"


class Score(Struct, frozen=True, omit_defaults=True):
    points: Pair
    winner: Seat | None
    # Side 0's, as the standings count it.
    margin: int = 0
    how: How = "played"
    absent: tuple[Seat, ...] = ()

    @property
    def result(self) -> results.Result:
        return results.Result(self.winner, self.margin, played=self.how not in ("walkover", "declined"))


class Correction(Struct, frozen=True):
    by: PlayerId
    at_ms: int
    before: Score


class Game(Struct, frozen=True, omit_defaults=True):
    round: int
    index: int
    entrants: tuple[EntrantId, EntrantId]
    score: Score | None = None
    table: str | None = None
    # Whether it has a table to be opened, or one that is not known to have ended.
    at_table: bool = False
    # In a knockout, the table and the points of the tied game that `table` is to decide.
    tied: tuple[str, Pair] | None = None
    reports: tuple[Score | None, Score | None] = (None, None)
    disputed: bool = False
    corrections: tuple[Correction, ...] = ()
    # On a ladder, where side 0 is the challenger. `climbed` lets a correction undo the climb.
    made_at_ms: int = 0
    answer_due_ms: int | None = None
    climbed: int = 0

    @property
    def pair(self) -> results.Pair:
        return results.Pair(self.entrants, self.score.result if self.score else None)


class Round(Struct, frozen=True, dict=True):
    games: tuple[Game, ...] = ()
    byes: tuple[EntrantId, ...] = ()
    ends_ms: int | None = None

    @cached_property
    def results(self) -> results.Round:
        return results.Round(tuple(game.pair for game in self.games), self.byes)


class Tournament(Struct, frozen=True):
    id: str
    director_id: PlayerId
    created_at_ms: int
    seed: str
    plan: Plan
    seq: int = 0
    status: Status = "open"
    cancelled: bool = False
    # In order of entry.
    entrants: dict[EntrantId, Entrant] = {}
    entries_made: int = 0
    # A knockout's seeds, a round robin's circle, or the ladder from the top.
    order: tuple[EntrantId, ...] = ()
    rounds: tuple[Round, ...] = ()
    next_round_ms: int | None = None
    challenges: dict[int, Game] = {}
    challenges_made: int = 0
    # In room time: when the pause under way began, and when to see that every table has followed it.
    paused_at_ms: int | None = None
    check_tables_ms: int | None = None
    paused_for_ms: int = 0
    director_left: bool = False
    # The places as they were confirmed, and what they paid. Later corrections change neither.
    confirmed_places: dict[EntrantId, int] | None = None
    prizes_paid: dict[EntrantId, Pence] = {}
    fees_returned: bool = False

    @property
    def paused(self) -> bool:
        return self.paused_at_ms is not None

    def time(self, now: Moment) -> int:
        return (now.clock_ms if self.paused_at_ms is None else self.paused_at_ms) - self.paused_for_ms

    def time_of_day(self, deadline_ms: int, now: Moment) -> int:
        """When a tournament time comes, if the pause under way is left out of account."""
        return deadline_ms + self.paused_for_ms + now.at_ms - now.clock_ms

    def is_directed_by(self, player: Player | None) -> bool:
        return player is not None and (player.id == self.director_id or player.organiser)

    @property
    def round_count(self) -> int | None:
        """With the entrants so far. A ladder has none."""
        size = max(2, len(self.entrants))
        match self.plan.format:
            case "swiss":
                return min(self.plan.rounds or 1, size - 1)
            case "round-robin":
                return round_robin.round_count(size)
            case "knockout":
                return knockout.round_count(size)
        return None

    @property
    def has_rounds_to_pair(self) -> bool:
        return self.status != "finished" and len(self.rounds) < (self.round_count or 0)

    def entrant(self, entrant_id: EntrantId) -> Entrant:
        if entrant := self.entrants.get(entrant_id):
            return entrant
        raise NotFoundError("no-entrant", Message("tournament.no-entrant"))

    def entrant_of(self, player_id: PlayerId) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.player_id == player_id), None)

    def ids_that_are(self, *statuses: str) -> list[EntrantId]:
        return [entrant_id for entrant_id, each in self.entrants.items() if each.status in statuses]

    def game(self, round_number: int, index: int) -> Game:
        if round_number == LADDER_ROUND and index in self.challenges:
            return self.challenges[index]
        if 0 < round_number <= len(self.rounds) and 0 <= index < len(self.rounds[round_number - 1].games):
            return self.rounds[round_number - 1].games[index]
        raise NotFoundError("no-pair", Message("tournament.no-pair"))

    def games(self) -> Iterator[Game]:
        for each in self.rounds:
            yield from each.games
        yield from self.challenges.values()

    def is_open(self, game: Game) -> bool:
        """Cancelling leaves games with no score."""
        return game.score is None and self.status == "playing"

    def open_games(self) -> list[Game]:
        latest = self.rounds[-1].games if self.rounds else self.challenges.values()
        return [game for game in latest if self.is_open(game)]

    def open_game_of(self, entrant_id: EntrantId) -> Game | None:
        return next((game for game in self.open_games() if entrant_id in game.entrants), None)

    def still_in(self) -> Collection[EntrantId]:
        """Those who have another round that they could play in."""
        if not self.has_rounds_to_pair:
            return ()
        if self.plan.format != "knockout" or not self.rounds:
            return self.entrants.keys()
        last = self.rounds[-1].results
        return {*last.byes, *filter(None, (knockout.goes_on(pair, self.order) for pair in last.pairs))}

    def player_ids(self) -> set[PlayerId]:
        """Everyone whom it names."""
        entered = (each.player_id for each in self.entrants.values() if each.player_id)
        return {self.director_id, *entered, *(each.by for game in self.games() for each in game.corrections)}

    def results(self) -> list[results.Round]:
        return [each.results for each in self.rounds]

    def standings(self) -> list[Standing]:
        if self.plan.format == "ladder":
            return [
                Standing(each.id, rung, each.half_wins / 2, each.margin, 0)
                for rung, each in enumerate(map(self.entrant, self.order), 1)
            ]
        if self.plan.format == "knockout" and self.order:
            return knockout_standings(self.order, self.results())
        return standings(list(self.entrants), self.results())

    def with_entrant(self, entrant: Entrant) -> Self:
        return replace(self, entrants=self.entrants | {entrant.id: entrant})

    def with_game(self, game: Game) -> Self:
        if game.round == LADDER_ROUND:
            return replace(self, challenges=self.challenges | {game.index: game})
        rounds = list(self.rounds)
        games = list(rounds[game.round - 1].games)
        games[game.index] = game
        rounds[game.round - 1] = replace(rounds[game.round - 1], games=tuple(games))
        return replace(self, rounds=tuple(rounds))

    def require_unfinished(self) -> None:
        if self.status == "finished":
            raise ConflictError("tournament-over", Message("tournament.over"))

    def require_not_cancelled(self) -> None:
        if self.cancelled:
            raise ConflictError("tournament-over", Message("tournament.cancelled"))

    def require_running(self) -> None:
        self.require_unfinished()
        if self.paused:
            raise ConflictError("paused", Message("tournament.paused"))


def tournament_not_found() -> NotFoundError:
    return NotFoundError("no-tournament", Message("tournament.not-found"))
