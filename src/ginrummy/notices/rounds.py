"""What a change to a tournament should tell its entrants."""

from collections.abc import Iterator

from ginrummy.notices.topics import News, table_page, tournament_page
from ginrummy.tournaments.state import Game, Tournament


def news_of_game(tournament: Tournament, was: Game | None, game: Game) -> Iterator[News]:
    """On screen a round is announced once its table is open, so that a tap leads to the table."""
    if not tournament.is_open(game):
        return
    page, topic, told = tournament_page(tournament.id), "round", list(game.entrants)
    if game.answer_due_ms is not None:
        topic, told = "ladder", [] if was else told[1:]
    elif game.table and (was is None or was.table != game.table):
        page = table_page(game.table)
    elif tournament.plan.cards != "real" or (was and was.answer_due_ms is None):
        return
    for entrant in told:
        if player_id := tournament.entrants[entrant].player_id:
            yield News(player_id, page, topic)
