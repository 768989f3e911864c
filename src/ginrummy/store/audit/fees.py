"""Auditing entry fees: each tournament's account against its entrants and its confirmed places."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import Connection, func, or_, select

from ginrummy.money.ledger import PLAYER_PREFIX, TOURNAMENT_PREFIX, Account, tournament_account
from ginrummy.store.audit.games import DAMAGE
from ginrummy.store.schema import accounts, ledger, tournaments
from ginrummy.store.tournaments.loading import load_tournament
from ginrummy.tournaments.fees import fees_held, prizes_for, wallet_of
from ginrummy.tournaments.state import Tournament


def fee_differences(connection: Connection) -> Iterator[str]:
    with_account = select(func.substr(accounts.c.id, len(TOURNAMENT_PREFIX) + 1)).where(
        accounts.c.id.startswith(TOURNAMENT_PREFIX)
    )
    query = select(tournaments.c.id).where(or_(tournaments.c.fee > 0, tournaments.c.id.in_(with_account)))
    for tournament_id in connection.scalars(query.order_by(tournaments.c.id)).all():
        try:
            found = list(_differences(connection, load_tournament(connection, tournament_id)))
        except DAMAGE:
            found = ["it cannot be read"]
        yield from (f"Tournament {tournament_id}: {each}." for each in found)


def _differences(connection: Connection, tournament: Tournament) -> Iterator[str]:
    places = tournament.confirmed_places
    prizes = {} if places is None else prizes_for(tournament, places)
    if prizes != tournament.prizes_paid:
        yield "its stored prizes do not follow from its confirmed places"
    due = Counter[tuple[Account, str]]()
    for entrant in fees_held(tournament).values() if tournament.plan.fee else ():
        due[wallet_of(entrant), "fee"] += tournament.plan.fee
    for entrant_id, prize in prizes.items():
        due[wallet_of(tournament.entrants[entrant_id]), "prize"] += prize

    account, posted = tournament_account(tournament.id), Counter[tuple[Account, str]]()
    entries = select(ledger).where(or_(ledger.c.source == account, ledger.c.destination == account))
    for row in connection.execute(entries).all():
        wallet = row.source if row.destination == account else row.destination
        if row.reason == "prize":
            posted[wallet, "prize"] += row.amount
        else:
            posted[wallet, "fee"] += row.amount if row.destination == account else -row.amount
    for key in sorted(due.keys() | posted.keys()):
        if due[key] != posted[key]:
            what = f"the {key[1]} of player {key[0].removeprefix(PLAYER_PREFIX)}"
            yield f"{what} should be {due[key]}p, but the ledger has {posted[key]}p"
