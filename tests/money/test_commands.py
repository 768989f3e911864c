"""The operator's audit, credit and debit."""

import json

import pytest
from sqlalchemy import text

from ginrummy.store.audit import audit
from ginrummy.store.money.statement import MAX_ENTRY_ID, entries_of

pytestmark = pytest.mark.anyio

# What someone with the database's password would do first.
UNGUARD = {
    "sqlite": ["DROP TRIGGER ledger_no_update", "DROP TRIGGER ledger_no_delete"],
    "postgresql": ["DROP TRIGGER ledger_no_change ON ledger"],
}
NEW_ENTRY = "INSERT INTO ledger (at, source, destination, amount, reason, table_id, seq)"
CORRUPTIONS = {
    "UPDATE accounts SET balance = balance + 1 WHERE id = 'rake'": "Account rake: its balance is",
    "DELETE FROM accounts WHERE id = 'rake'": "Account rake: its balance is 0p",
    "UPDATE ledger SET amount = amount + 1 WHERE reason = 'rake'": "does not follow from its log",
    "UPDATE ledger SET amount = 1 WHERE reason = 'opening'": "but its entries add up to",
    "DELETE FROM ledger WHERE reason = 'payout'": "the ledger lacks an entry (payout",
    f"{NEW_ENTRY} SELECT at, 'house', destination, amount, reason, table_id, seq FROM ledger"
    " WHERE reason = 'payout'": "does not follow from its log",
    f"{NEW_ENTRY} VALUES (0, 'house', 'rake', 5, 'operator', NULL, NULL)": "belongs to no table",
    """UPDATE tables SET result = '{"winner": 0}' WHERE status = 'finished'""": "its stored result is",
    "UPDATE tables SET status = 'finished'": "its stored status is",
    "UPDATE seats SET player_id = 'bot:club' WHERE seat = 1": "its stored seating is",
    "DELETE FROM events WHERE seq = 4": "event 4 is missing",
    "UPDATE events SET data = '{' WHERE seq = 4": "cannot be read",
    "UPDATE events SET data = '[]' WHERE seq = 4": "event 4 cannot be replayed",
    "UPDATE events SET seat = 1 - seat WHERE seq = 4": "event 4 cannot be replayed",
    "UPDATE events SET seat = 7 WHERE seq = 1": "event 1 cannot be replayed",
    "UPDATE events SET seat = 1 - seat WHERE kind = 'end'": "but the replay gives",
    """UPDATE events SET data = replace(data, '"secret":"', '"secret":"0')""": "not follow from its proof",
    "UPDATE events SET due = NULL": "has no deadline",
    "DELETE FROM deadlines": "has no deadline",
}


async def play_an_evening(club):
    """A finished game, a resigned one, and one still in play."""
    await club.play(*await club.seat_two({"game": "money", "target": 1, "stake": 5, "buy_in": 1000}))
    table_id, players = await club.seat_two({"game": "purse", "stake": 10, "buy_in": 1000})
    await club.move(table_id, players[0], "resign")
    await club.seat_two({"stake": 500})


async def test_the_audit_names_each_kind_of_corrupted_row(club):
    await play_an_evening(club)
    engine = club.database.engine
    with engine.begin() as connection:
        for statement in UNGUARD[engine.dialect.name]:
            connection.execute(text(statement))
    for corruption, named in CORRUPTIONS.items():
        with engine.connect() as connection:
            if engine.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN")
            connection.exec_driver_sql(corruption)
            assert named in "\n".join(audit(connection).differences), corruption
    assert (await club.database.read(audit)).ok


async def test_the_audit_exits_1_on_a_difference_while_the_room_runs(club, run):
    await play_an_evening(club)
    (report,) = run("audit", "--database", club.url, "--json").json
    assert (report["ok"], report["tables"], report["differences"]) == (True, 3, [])
    with club.database.engine.begin() as connection:
        connection.execute(text(next(iter(CORRUPTIONS))))
    failed = run("audit", "--database", club.url, "--json")
    assert (failed.status, json.loads(failed.out)["ok"]) == (1, False)
    assert "1 difference. Checked 3 tables" in run("audit", "--database", club.url).out


def test_a_mistyped_database_is_not_audited_as_an_empty_room(run, tmp_path):
    refused = run("audit", "--database", f"sqlite:///{tmp_path / 'room.db'}")
    assert (refused.status, list(tmp_path.iterdir())) == (2, [])
    assert "There is no room in" in refused.err


async def test_the_operator_credits_and_debits_with_a_reason_that_the_ledger_keeps(club, run):
    player = await club.guest(0)

    def adjust(command, amount, reason="Club prize", name=player.name):
        return run(command, name, amount, "--reason", reason, "--database", club.url)

    assert adjust("credit", "£1,000").out == f"Credited £1,000.00. {player.name} now has £1,000.00.\n"
    assert adjust("debit", "75p", " Paid\ntwice ", player.id).status == 0
    refusals = {
        "the wallet has £999.25": adjust("debit", "1000"),
        "Write £1 or £1000": adjust("credit", "1.000"),
        "in pounds": adjust("credit", "€5"),
        "at least a penny": adjust("credit", "0"),
        "negative": adjust("credit", "£-5"),
        "Give a reason": adjust("credit", "5", " "),
        "not text": adjust("credit", "5", "\udcff"),
        "No player": adjust("credit", "5", name="Nobody"),
    }
    for words, ran in refusals.items():
        assert (ran.status, words in ran.err) == (2, True), ran
    entries = await club.database.read(entries_of, player.id, MAX_ENTRY_ID, 10)
    assert [(each.amount, each.balance, each.note) for each in entries] == [
        (-75, 99_925, "Paid twice"),
        (100_000, 100_000, "Club prize"),
    ]
    assert (await club.database.read(audit)).ok
