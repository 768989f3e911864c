"""What must hold of offers, quick matches and rematches."""

from collections import Counter

from ginrummy.money.ledger import player_account

# Looked for after every commit, since even a moment would let somebody take such an offer.
_OUTLIVED = """
    SELECT tables.id FROM tables JOIN seats ON seats.table_id = tables.id
    WHERE tables.status = 'waiting' AND (
        EXISTS (SELECT 1 FROM players WHERE banned_at IS NOT NULL
                AND players.id IN (seats.player_id, setup ->> 'reserved_for'))
        OR EXISTS (SELECT 1 FROM blocks
                   WHERE blocks.player_id IN (seats.player_id, setup ->> 'reserved_for')
                   AND blocked_id IN (seats.player_id, setup ->> 'reserved_for')))
"""
# Each pair in the simulator has only one game that they challenge each other to.
_DOUBLED = """
    SELECT min(tables.id) FROM tables JOIN seats ON seats.table_id = tables.id
    WHERE tables.status = 'waiting' AND reserved_for IS NOT NULL AND rematch_of IS NULL
    GROUP BY min(player_id, reserved_for), max(player_id, reserved_for) HAVING count(*) > 1
"""


def doubled_challenges(sqlite):
    return [table_id for (table_id,) in sqlite.execute(_DOUBLED)]


def outlived_offers(sqlite):
    return [table_id for (table_id,) in sqlite.execute(_OUTLIVED)]


def no_offer_outlives_its_cause(_history, witness):
    for table_id in sorted(witness.outlived):
        yield f"table {table_id} was still on offer after a block or a ban"


def an_undealt_table_returns_every_stake(history, _witness):
    change = Counter()
    for entry in history.rows["ledger"]:
        change[entry.table_id, entry.source] -= entry.amount
        change[entry.table_id, entry.destination] += entry.amount
    for table in history.tables:
        for player in filter(None, table.players) if table.result and not table.dealt else ():
            if pence := change[table.id, player_account(player)]:
                yield f"table {table.id} ({table.outcome}) changed {player}'s wallet by {pence}"


def waiters_who_fit_are_paired(_history, witness):
    for table_ids in witness.unpaired:
        yield f"{table_ids} were left waiting"


def at_most_one_exclusive_offer_is_taken(history, _witness):
    """Between the making of such an offer and its taking, its host got no other game against a person."""
    order = {seat: place for place, seat in enumerate(history.seatings)}
    filled = [table for table in history.tables if table.players[1] and not table.bot]
    for offer in (table for table in filled if table.setup.exclusive):
        for table in filled:
            meanwhile = order[offer.id, 0] < order[table.id, 1] < order[offer.id, 1]
            if meanwhile and offer.players[0] in table.players:
                yield f"table {offer.id} was taken though its host had been seated at {table.id}"


def a_moved_host_has_the_seat_that_they_were_sent_to(history, _witness):
    for table in history.tables:
        if table.moved_to and table.players[0] not in history.states[table.moved_to][-1].players:
            yield f"table {table.id} sent its host to {table.moved_to}"


def only_the_invited_player_sits_down(history, _witness):
    for table in history.tables:
        if table.setup.reserved_for and table.players[1] not in (None, table.setup.reserved_for):
            yield f"{table.players[1]} took the seat that table {table.id} kept for another"


def a_challenge_is_never_on_offer_twice(_history, witness):
    for table_id in sorted(witness.doubled):
        yield f"challenge {table_id} waited beside another between the same two, to the same game"


OFFER_INVARIANTS = (
    only_the_invited_player_sits_down,
    a_challenge_is_never_on_offer_twice,
    no_offer_outlives_its_cause,
    an_undealt_table_returns_every_stake,
    waiters_who_fit_are_paired,
    at_most_one_exclusive_offer_is_taken,
    a_moved_host_has_the_seat_that_they_were_sent_to,
)
