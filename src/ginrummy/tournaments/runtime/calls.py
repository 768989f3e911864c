"""What tournaments have waiting for a player, for the inbox on every page."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ginrummy.accounts.player import PlayerId
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.table.events import Moment
from ginrummy.rules.units import Json, Seat, other
from ginrummy.tournaments.runtime.cache import TournamentCache
from ginrummy.tournaments.runtime.storage import Snapshot, TournamentStorage
from ginrummy.tournaments.state import Game


class Calls:
    def __init__(self, storage: TournamentStorage, cache: TournamentCache, clock: RoomClock) -> None:
        self._storage = storage
        self._cache = cache
        self._clock = clock

    async def of(self, player_ids: Collection[PlayerId]) -> dict[PlayerId, list[Json]]:
        """One query, while no tournament has changed."""
        calls: dict[PlayerId, list[Json]] = defaultdict(list)
        for live in await self._cache.get_each(await self._storage.playing(player_ids)):
            for player_id, call in _calls(live.snapshot, set(player_ids), self._clock.now()):
                calls[player_id].append(call)
        return dict(calls)


def _calls(snapshot: Snapshot, player_ids: set[PlayerId], now: Moment) -> Iterator[tuple[PlayerId, Json]]:
    tournament = snapshot.tournament
    games = {each: game for game in tournament.open_games() for each in game.entrants}
    still_in = tournament.still_in()
    blank = {
        **dict.fromkeys(("round", "opponent", "table", "table_number", "at")),
        "tournament": {"id": tournament.id, "name": tournament.plan.name},
        "url": f"/tournaments/{tournament.id}",
    }
    for key, entrant in tournament.entrants.items():
        if entrant.player_id is None or entrant.player_id not in player_ids or entrant.status == "withdrawn":
            continue
        call = None
        if game := games.get(key):
            call = _call_to(snapshot, game, game.entrants.index(key), now)
        elif entrant.status == "absent" and key in still_in:
            call = {"kind": "absent"}
        elif tournament.next_round_ms is not None and not tournament.paused and key in still_in:
            at_ms = tournament.time_of_day(tournament.next_round_ms, now)
            call = {"kind": "next-round", "round": len(tournament.rounds) + 1, "at": at_ms}
        if call:
            yield entrant.player_id, blank | call


def _call_to(snapshot: Snapshot, game: Game, side: Seat, now: Moment) -> Json | None:
    tournament = snapshot.tournament
    about = {"round": game.round or None, "opponent": {"name": snapshot.name_of(game.entrants[other(side)])}}
    if game.reports[other(side)] and not game.disputed:
        return {**about, "kind": "confirm"}
    if game.answer_due_ms is not None:
        return (
            {**about, "kind": "ladder", "at": tournament.time_of_day(game.answer_due_ms, now)}
            if side
            else None
        )
    if game.table:
        return {**about, "kind": "table", "table": game.table, "url": f"/table/{game.table}"}
    if tournament.plan.cards == "real" and not any(game.reports):
        return {**about, "kind": "pairing", "table_number": game.index + 1 if game.round else None}
    return None
