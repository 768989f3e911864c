"""The money that each step of a table moves."""

from ginrummy.money.ledger import RAKE, Account, Reason, Transfer, player_account, seat_account
from ginrummy.room.table.steps import Step
from ginrummy.rules.stakes import Settlement
from ginrummy.rules.units import Pence, other


def transfers_of(step: Step) -> list[Transfer]:
    table, event = step.after, step.event
    pad = table.game.pad
    if not pad.terms.stake:
        return []
    seats = [seat_account(table.id, 0), seat_account(table.id, 1)]
    moved: list[tuple[Account, Account, Pence, Reason]] = []
    if event.kind in ("open", "sit"):
        moved.append((player_account(event.data["player"]), seats[event.seat], pad.terms.bring, "sit"))
    if paid := _settlement(step):
        moved.append((seats[other(paid.winner)], seats[paid.winner], paid.paid, "winnings"))
        moved.append((seats[paid.winner], RAKE, paid.rake, "rake"))
    if pad.result:
        moved += [
            (seats[seat], player_account(player), pad.result.payout[seat], "payout")
            for seat, player in enumerate(table.players)
            if player
        ]
    return [Transfer(*each, table.id, event.seq) for each in moved if each[2]]


def _settlement(step: Step) -> Settlement | None:
    pad = step.after.game.pad
    if pad.terms.game != "purse":
        return pad.final_settlement if pad.over else None
    scored = step.before is not None and step.before.game.pad.deals_won != pad.deals_won
    return pad.last_deal_settlement if scored else None
