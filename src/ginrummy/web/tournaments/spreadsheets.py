"""Results as CSV: a tournament's standings and games, and a season's sums."""

from collections.abc import Iterator

from ginrummy.accounts.player import DELETED_NAME, name_label
from ginrummy.messages import Message
from ginrummy.web.spreadsheet import Row
from ginrummy.web.tournaments.message import PairJson, TournamentJson
from ginrummy.web.tournaments.seasons import SeasonJson

_FIGURES = [Message(f"ui.tournament.standings.{key}") for key in ("place", "player", "wins", "margin")]


def _name(name: str) -> Message:
    """In quotation marks, so that `=1+1`, `007` and `March 3` stay as they were typed."""
    if name == DELETED_NAME:
        return Message("player.deleted")
    return Message("results.cell.name", name=name_label(name))


def standings_rows(tournament: TournamentJson) -> Iterator[Row]:
    yield [*_FIGURES, Message("results.column.opponents")]
    for row in tournament.standings:
        yield [row.place, _name(row.name), row.wins, row.margin, row.opponents_wins]


def games_rows(tournament: TournamentJson) -> Iterator[Row]:
    names = {each.id: _name(each.name) for each in tournament.entrants}

    def game(pair: PairJson) -> Row:
        winner = None if pair.winner is None else names[pair.entrants[pair.winner]]
        how = Message(f"results.how.{pair.how or 'open'}")
        corrector = _name(pair.corrections[-1].by.name) if pair.corrections else None
        players = (names[each] for each in pair.entrants)
        return [*players, *(pair.points or (None, None)), pair.margin, winner, how, corrector]

    yield [
        Message("results.column.round"),
        Message("results.column.table"),
        Message("results.column.first"),
        Message("results.column.second"),
        Message("results.column.first-points"),
        Message("results.column.second-points"),
        Message("results.column.margin"),
        Message("ui.tournament.game.winner"),
        Message("results.column.how"),
        Message("results.column.corrected-by"),
    ]
    for number, played in enumerate(tournament.rounds, 1):
        for pair in played.pairs:
            yield [number, pair.index + 1, *game(pair)]
        for bye in played.byes:
            yield [number, None, names[bye], *[None] * 4, names[bye], Message("results.how.bye"), None]
    for challenge in tournament.challenges:
        yield [None, None, *game(challenge)]


def season_rows(season: SeasonJson) -> Iterator[Row]:
    nights = (
        Message(f"results.column.night-{figure}", number=number, name=night.name)
        for number, night in enumerate(season.tournaments, 1)
        for figure in ("wins", "margin")
    )
    yield [*_FIGURES, Message("page.season.played"), *nights]
    for row in season.standings:
        figures = {each.tournament: (each.wins, each.margin) for each in row.results}
        cells = (
            cell for night in range(len(season.tournaments)) for cell in figures.get(night, (None, None))
        )
        yield [row.place, _name(row.name), row.wins, row.margin, len(row.results), *cells]
