"""What must hold of tournaments after any run."""

from collections import Counter

from ginrummy.money.ledger import player_account
from ginrummy.tournaments import progress


def _tables_of(history, tournament):
    return [table for table in history.tables if table.setup.page == f"/tournaments/{tournament.id}"]


def night_counts(history):
    counts = Counter()
    for tournament in history.tournaments:
        counts[f"tournaments: {tournament.plan.format}"] += 1
        counts["tournaments paused"] += bool(tournament.paused_for_ms)
        counts["tournaments paid out"] += bool(tournament.prizes_paid)
        counts.update(f"tournament games: {game.score.how}" for game in tournament.games() if game.score)
        counts["entrants withdrawn"] += len(tournament.ids_that_are("withdrawn"))
    return counts


def gains_from_fees(history):
    """What each wallet should have gained, without asking the ledger."""
    gains = Counter()
    for tournament in history.tournaments:
        for entrant in tournament.entrants.values() if tournament.prizes_paid else ():
            prize = tournament.prizes_paid.get(entrant.id, 0)
            gains[player_account(entrant.player_id)] += prize - tournament.plan.fee
    return gains


def every_tournament_ends(history, _witness):
    for tournament in history.tournaments:
        unscored = [game for game in tournament.games() if not (game.score or tournament.cancelled)]
        if tournament.status != "finished" or unscored or progress.due_ms(tournament) is not None:
            yield f"{tournament.id} is {tournament.status} in round {len(tournament.rounds)}, with {unscored}"


def each_pair_gets_one_table(history, _witness):
    for tournament in history.tournaments:
        players = {entrant.id: entrant.player_id for entrant in tournament.entrants.values()}
        paired = [
            (table_id, tuple(map(players.get, game.entrants)))
            for game in tournament.games()
            for table_id in (game.table, game.tied and game.tied[0])
            if table_id
        ]
        opened = [(table.id, tuple(table.players)) for table in _tables_of(history, tournament)]
        if sorted(paired) != sorted(opened):
            yield f"{tournament.id} paired {sorted(paired)}, and opened {sorted(opened)}"


def a_games_winner_is_its_tables(history, _witness):
    results = {table.id: table.result for table in history.tables}
    for tournament in history.tournaments:
        for game in tournament.games():
            was_played = game.score and game.score.how in ("played", "time")
            if was_played and game.score.winner != results[game.table]["winner"]:
                yield f"{game} was scored from {results[game.table]}"


def the_audit_balances_the_fees(history, _witness):
    yield from map(str, history.fee_differences)


NIGHT_INVARIANTS = (
    every_tournament_ends,
    each_pair_gets_one_table,
    a_games_winner_is_its_tables,
    the_audit_balances_the_fees,
)
