"""The money that each step of a table moves."""

from ginrummy.money.ledger import RAKE, Account, Reason, Transfer, player_account, seat_account
from ginrummy.room.table.steps import Step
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
    for paid in pad.settlements_since(step.before.game.pad) if step.before else ():
        moved.append((seats[other(paid.winner)], seats[paid.winner], paid.paid, "winnings"))
        moved.append((seats[paid.winner], RAKE, paid.rake, "rake"))
    if pad.result:
        moved += [
            (seats[seat], player_account(player), pad.result.payout[seat], "payout")
            for seat, player in enumerate(table.players)
            if player
        ]
    return [Transfer(*each, table.id, event.seq) for each in moved if each[2]]
