"""Entry fees. They wait in the tournament's own account until they are paid out or returned."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from ginrummy.errors import ConflictError
from ginrummy.messages import Message
from ginrummy.money.ledger import Reason, Transfer, player_account, tournament_account
from ginrummy.rules.units import Pence
from ginrummy.tournaments.prizes import payouts
from ginrummy.tournaments.state import Entrant, EntrantId, Tournament


def pot(tournament: Tournament) -> Pence:
    return tournament.plan.fee * len(tournament.entrants)


def prizes_for(tournament: Tournament, places: Mapping[EntrantId, int]) -> dict[EntrantId, Pence]:
    if not pot(tournament) or tournament.fees_returned:
        return {}
    return payouts(
        pot(tournament), tournament.plan.shares, {each: places[each] for each in tournament.entrants}
    )


def confirm(tournament: Tournament) -> Tournament:
    if tournament.confirmed_places is not None:
        return tournament
    tournament.require_not_cancelled()
    if tournament.status != "finished":
        raise ConflictError("not-finished", Message("tournament.not-finished"))
    places = {row.id: row.place for row in tournament.standings()}
    return replace(tournament, confirmed_places=places, prizes_paid=prizes_for(tournament, places))


def transfers(before: Tournament, after: Tournament) -> Iterator[Transfer]:
    """The money that one change moves."""
    fee, account, name = after.plan.fee, tournament_account(after.id), after.plan.name
    if not fee:
        return

    def paid_to(entrant: Entrant, amount: Pence, reason: Reason) -> Transfer:
        return Transfer(account, wallet_of(entrant), amount, reason, note=name)

    held_before, held_after = fees_held(before), fees_held(after)
    for key, entrant in held_after.items():
        if key not in held_before:
            yield Transfer(wallet_of(entrant), account, fee, "entry-fee", note=name)
    for key, entrant in held_before.items():
        if key not in held_after:
            yield paid_to(entrant, fee, "fee-returned")
    if not before.prizes_paid:
        for key, prize in after.prizes_paid.items():
            yield paid_to(after.entrants[key], prize, "prize")


def fees_held(tournament: Tournament) -> dict[EntrantId, Entrant]:
    """Those who have paid, and not had it back."""
    return {} if tournament.fees_returned else tournament.entrants


def wallet_of(entrant: Entrant) -> str:
    assert entrant.player_id, "A tournament with a fee has no walk-ins"
    return player_account(entrant.player_id)
