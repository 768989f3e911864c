"""What must hold after any run, judged from the database and from what was witnessed on the way."""

import logging
from collections import Counter, defaultdict
from hashlib import sha256
from itertools import accumulate, pairwise

from msgspec.structs import replace
from sqlalchemy import select

from ginrummy.money.ledger import HOUSE, RAKE, player_account
from ginrummy.room.table.clocks import due_ms
from ginrummy.room.table.state import Table
from ginrummy.store import schema
from ginrummy.store.audit.fees import fee_differences
from ginrummy.store.tables.events import events_after
from ginrummy.store.tournaments.loading import load_tournament
from tests.simulation.clock_invariants import CLOCK_INVARIANTS
from tests.simulation.night_invariants import NIGHT_INVARIANTS, gains_from_fees, night_counts
from tests.simulation.offer_invariants import OFFER_INVARIANTS
from tests.simulation.process import FOLLOW_UP, TIMINGS
from tests.support.rooms import as_sent


class Witness(logging.Handler):
    """Notes what the processes acknowledged, held in memory and logged."""

    def __init__(self):
        super().__init__(logging.ERROR)
        self.acknowledged = set()
        self.states = {}
        self.at_the_end = []
        self.complaints = []
        self.outlived = set()
        self.doubled = set()
        self.unpaired = []

    def held(self, table):
        self.states[id(table)] = table

    def emit(self, record):
        self.complaints.append(self.format(record))


class History:
    """Every table replayed afresh from the database, with the state after each event."""

    def __init__(self, connection, openings):
        self.openings = openings
        self.rows = {
            name: connection.execute(select(getattr(schema, name))).all()
            for name in ("tables", "ledger", "accounts", "players", "ratings", "chat", "deadlines", "jobs")
        }
        self.seatings = [
            *map(tuple, connection.exec_driver_sql("SELECT table_id, seat FROM seats ORDER BY rowid"))
        ]
        self.logs = {row.id: events_after(connection, row.id) for row in self.rows["tables"]}
        self.states = {
            table_id: list(accumulate(log[1:], Table.after, initial=Table.opened(table_id, log[0])))
            for table_id, log in self.logs.items()
        }
        self.tables = [states[-1] for states in self.states.values()]
        self.games = [table for table in self.tables if table.result and table.game.deals]
        tournament_ids = connection.scalars(select(schema.tournaments.c.id)).all()
        self.tournaments = [load_tournament(connection, each) for each in tournament_ids]
        self.fee_differences = list(fee_differences(connection))

    def counts(self):
        counts = Counter(games=len(self.games), tables=len(self.tables)) + night_counts(self)
        for table in self.games:
            end = table.game.pad.end
            counts["deals"] += len(table.game.deals)
            counts[f"games of {table.setup.terms.game}"] += 1
            counts[f"games ended by {end.reason if end else 'the score'}"] += 1
            counts["deals with no upcard"] += sum(deal.upcard is None for deal in table.game.deals)
            counts["last takes offered"] += sum(map(_reached_the_last_take, table.game.deals))
            counts["games for a stake"] += bool(table.setup.terms.stake)
            counts["games against a bot"] += bool(table.bot)
            counts["arranged games"] += bool(table.setup.origin)
            counts["games by days"] += table.setup.by_days
            counts["rematches"] += bool(table.setup.rematch_of)
        counts.update(f"offers {table.outcome}" for table in self.tables)
        actions = (event.data.get("action") for log in self.logs.values() for event in log)
        counts.update(f"pause events: {action}" for action in actions if action)
        counts["reminders"] = sum(event.kind == "remind" for log in self.logs.values() for event in log)
        counts["lapsed readies"] = sum(event.kind == "lapse" for log in self.logs.values() for event in log)
        counts["tables closed before a deal"] = sum(all(t.players) and not t.dealt for t in self.tables)
        counts["time-outs"] = sum("timed_out" in event.data for log in self.logs.values() for event in log)
        return counts

    def fingerprint(self):
        return sha256(repr(sorted(self.logs.items())).encode()).hexdigest()


def _reached_the_last_take(deal):
    picks = [played.move.verb for played in deal.moves if played.move.verb in ("draw", "pass", "take")]
    return deal.stock_is_out and picks[-1] != "draw"


def acknowledged_moves_survive(history, witness):
    stored = Counter(
        (table.id, table.players[event.seat ^ (sent == "claim")], event.data["basis"], sent)
        for table in history.tables
        for event in history.logs[table.id]
        if (sent := event.data.get("sent"))
    )
    for move in sorted(witness.acknowledged):
        # These change nothing if they are already so.
        may_be_needless = move[-1] in ("pause", "resume", "leave")
        if stored[move] > 1 or not (stored[move] or may_be_needless):
            yield f"{move} is stored {stored[move]} times"


def replay_equals_live_state(history, witness):
    def as_stored(table):
        return replace(table, result=as_sent(table.result)) if table.result else table

    for held in witness.states.values():
        if history.states.get(held.id, [])[held.seq : held.seq + 1] != [as_stored(held)]:
            yield f"table {held.id} at seq {held.seq} differs from its log"
    for held in witness.at_the_end:
        if held.seq != len(history.logs[held.id]) - 1:
            yield f"table {held.id} was left at seq {held.seq}"


def money_is_conserved(history, _witness):
    """Balances are worked out from the referee's results, not from the ledger."""
    due = Counter({player_account(person): pence for person, pence in history.openings.items()})
    due.update(gains_from_fees(history))
    due[HOUSE] = -sum(history.openings.values())
    for table in history.tables:
        result = table.game.result
        due[RAKE] += result.rake if result else 0
        for seat, player in enumerate(table.players):
            if player:
                due[player_account(player)] += (
                    result.payout[seat] if result else 0
                ) - table.setup.terms.bring
    held = Counter(dict(history.rows["accounts"]))
    if held.total():
        yield f"the accounts add up to {held.total()}"
    if all(table.result for table in history.tables):
        for account in sorted({*due, *held}):
            if due[account] != held[account]:
                yield f"{account} holds {held[account]}, not {due[account]}"


def each_game_settles_once(history, _witness):
    payouts = defaultdict(list)
    for entry in history.rows["ledger"]:
        if entry.reason == "payout":
            payouts[entry.table_id].append(entry.amount)
    rated = Counter(row.table_id for row in history.rows["ratings"])
    for row, table in zip(history.rows["tables"], history.tables, strict=True):
        owed = zip(table.result["payout"], table.players, strict=True) if table.result else ()
        due = [pence for pence, player in owed if pence and player]
        if payouts[table.id] != due or (row.status, row.result) != (table.status, table.result):
            yield f"table {table.id} paid {payouts[table.id]} for {table.result}"
        counts = table.result and table.game.deals and not table.game.pad.was_closed
        if rated[table.id] != 2 * bool(table.setup.rated and counts):
            yield f"table {table.id} moved {rated[table.id]} ratings"
    played = Counter(
        player for table in history.games if not table.game.pad.was_closed for player in table.players
    )
    for row in history.rows["players"]:
        if row.games != played[row.id]:
            yield f"{row.id} is credited with {row.games} games, not {played[row.id]}"


def every_game_can_finish(history, _witness):
    for table in history.tables:
        if not table.result:
            yield f"table {table.id} is stuck at seq {table.seq}"


def nobody_is_timed_out_early(history, _witness):
    for table_id, states in history.states.items():
        for (before, after), event in zip(pairwise(states), history.logs[table_id][1:], strict=True):
            if "timed_out" in event.data and after.last.clock_ms < due_ms(before, TIMINGS):
                yield f"table {table_id} at seq {event.seq}"


def nobody_loses_a_game_unseen(history, _witness):
    for table in history.tables:
        said = set()
        for event in history.logs[table.id]:
            if event.kind == "ready" and "sent" in event.data:
                said.add(event.seat)
            elif event.kind == "lapse":
                said.discard(event.seat)
            if "cut" in event.data and not table.setup.by_days and said != ({0} if table.bot else {0, 1}):
                yield f"table {table.id} was dealt with only {said} ready"
        if table.result and not table.dealt and (table.result["rake"] or table.result["winner"] is not None):
            yield f"table {table.id} was settled without a deal"


def each_origin_gets_one_table_and_each_job_is_done_once(history, _witness):
    done = Counter((row.table_id, row.text) for row in history.rows["chat"] if row.text.startswith(FOLLOW_UP))
    followed = (table for table in history.tables if FOLLOW_UP in (job.kind for job in table.setup.on_finish))
    due = Counter((table.id, f"{FOLLOW_UP}: finished") for table in followed)
    if done != due:
        yield f"done too often: {done - due}; not done: {due - done}"
    for origin, tables in Counter(table.setup.origin for table in history.tables).items():
        if origin and tables > 1:
            yield f"{origin} has {tables} tables"


def only_unfinished_tables_have_deadlines(history, _witness):
    due = {table.id: due_ms(table, TIMINGS) for table in history.tables if not table.result}
    if dict(history.rows["deadlines"]) != due:
        yield f"the deadlines are {history.rows['deadlines']}, not {due}"


def nothing_goes_wrong_unseen(_history, witness):
    yield from witness.complaints


def violations(history, witness):
    for invariant in (
        acknowledged_moves_survive,
        replay_equals_live_state,
        money_is_conserved,
        each_game_settles_once,
        every_game_can_finish,
        nobody_is_timed_out_early,
        nobody_loses_a_game_unseen,
        each_origin_gets_one_table_and_each_job_is_done_once,
        only_unfinished_tables_have_deadlines,
        nothing_goes_wrong_unseen,
        *OFFER_INVARIANTS,
        *CLOCK_INVARIANTS,
        *NIGHT_INVARIANTS,
    ):
        for detail in invariant(history, witness):
            yield invariant.__name__, detail
