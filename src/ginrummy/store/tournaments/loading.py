"""Reading one tournament, and the people whom it names."""

from collections import defaultdict

from msgspec.json import Decoder
from msgspec.structs import replace
from sqlalchemy import Connection, select

from ginrummy.store.accounts.players import IS_ACTIVE, PLAYER_COLUMNS, player_from
from ginrummy.store.schema import players, room, tournament_entrants, tournament_games, tournaments
from ginrummy.tournaments.runtime.storage import Snapshot
from ginrummy.tournaments.state import LADDER_ROUND, Entrant, Game, Tournament

# A tournament's own row, which has no entrants and no games.
read_heading = Decoder(Tournament).decode
_read_entrant = Decoder(Entrant).decode
_read_game = Decoder(Game).decode


def load_snapshot(connection: Connection, tournament_id: str, known: Tournament | None = None) -> Snapshot:
    # Before the names, so that a change of name meanwhile leaves this copy out of date.
    announcements = connection.execute(select(room.c.revocations)).scalar_one()
    tournament = load_tournament(connection, tournament_id, known)
    named = select(*PLAYER_COLUMNS, (~IS_ACTIVE).label("departed"))
    rows = connection.execute(named.where(players.c.id.in_(tournament.player_ids()))).all()
    departed = frozenset(row.id for row in rows if row.departed)
    return Snapshot(tournament, {row.id: player_from(row) for row in rows}, departed, announcements)


def load_tournament(
    connection: Connection, tournament_id: str, known: Tournament | None = None
) -> Tournament:
    """A change may commit between two of these statements, so it reads on until `seq` stands still."""
    games: dict[int, dict[int, Game]] = defaultdict(dict)
    for game in known.games() if known else ():
        games[game.round][game.index] = game
    since = known.seq if known else -1
    its_row = tournaments.c.id == tournament_id
    while True:
        heading = read_heading(connection.execute(select(tournaments.c.state).where(its_row)).scalar_one())
        entrants = _entrants(connection, tournament_id)
        if heading.plan.format == "ladder":
            # Only a ladder's games are ever deleted, and it has few.
            games.clear()
            since = -1
        newer = (tournament_games.c.tournament_id == tournament_id, tournament_games.c.seq > since)
        for game in map(_read_game, connection.scalars(select(tournament_games.c.state).where(*newer)).all()):
            games[game.round][game.index] = game
        since = heading.seq
        if connection.scalar(select(tournaments.c.seq).where(its_row)) == since:
            break
    rounds = [
        replace(each, games=tuple(game for _, game in sorted(games[number].items())))
        for number, each in enumerate(heading.rounds, 1)
    ]
    # A round that has not changed stays the same object, and so keeps what has been worked out from it.
    for place, earlier in enumerate(known.rounds if known else ()):
        if earlier == rounds[place]:
            rounds[place] = earlier
    challenges = dict(sorted(games[LADDER_ROUND].items()))
    return replace(heading, entrants=entrants, rounds=tuple(rounds), challenges=challenges)


def _entrants(connection: Connection, tournament_id: str) -> dict[str, Entrant]:
    query = select(tournament_entrants.c.state).filter_by(tournament_id=tournament_id)
    states = connection.scalars(query.order_by(tournament_entrants.c.number)).all()
    return {entrant.id: entrant for entrant in map(_read_entrant, states)}
