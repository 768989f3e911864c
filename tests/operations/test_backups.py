import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from ginrummy.store.backup import copy
from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import ledger, metadata
from tests.fixtures import kept_room
from tests.operations.playing import STAKED, Crowd, seat_two
from tests.support.serving import Client, play_out, running_room


def contents(database):
    """Every row, and which values are SQL's null rather than JSON's."""
    engine = open_engine(database)
    with engine.connect() as connection:
        found = {
            name: sorted(map(repr, connection.execute(select(table, *(c.is_(None) for c in table.c)))))
            for name, table in metadata.tables.items()
        }
    engine.dispose()
    return found


def alter(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript(statement)


@pytest.fixture
def backup(tmp_path):
    return kept_room(tmp_path / "kept.db")


@pytest.fixture
def refused(run, sqlite_url):
    def refused(file):
        ran = run("restore", file, "--database", sqlite_url)
        assert (ran.status, ran.out) == (2, "")
        assert "There is no room" in run("audit", "--database", sqlite_url).err
        return ran.err

    return refused


def test_a_round_trip_keeps_every_row(run, backup, database_url, tmp_path):
    again = tmp_path / "again?#% é.db"
    restored = run("restore", backup, "--database", database_url, "--json").json[0]
    assert run("backup", again, "--database", database_url, "--json").json[0]["rows"] == restored["rows"]
    assert run("restore", again, "--database", f"sqlite:///{tmp_path}/last.db").status == 0
    assert (
        contents(f"sqlite:///{tmp_path}/last.db") == contents(database_url) == contents(f"sqlite:///{backup}")
    )
    assert again.stat().st_mode & 0o077 == 0


def test_a_live_room_is_copied_at_one_instant(run, serve, database_url, tmp_path, audited, monkeypatch):
    copy_rows = copy._copy_rows
    with Crowd(serve(database_url).ready().url).playing() as crowd:
        newcomers = []

        def copy_while_play_goes_on(*arguments):
            crowd.let_play(moves=3)
            newcomers.append(Client(crowd.url).open("bot:club", terms=STAKED[0]))
            return copy_rows(*arguments)

        crowd.let_play(moves=10)
        monkeypatch.setattr(copy, "_copy_rows", copy_while_play_goes_on)
        saved = run("backup", tmp_path, "--database", database_url, "--json").json[0]
    assert saved["players"] == 2 * len(STAKED)
    assert audited(f"sqlite:///{saved['file']}")["tables"] == saved["tables"] >= len(STAKED)
    assert audited(database_url)["tables"] >= saved["tables"] + len(newcomers)


def test_a_room_moves_from_sqlite_to_postgresql_in_mid_game(
    run, sqlite_url, postgresql_url, tmp_path, audited
):
    with running_room(sqlite_url) as url:
        players = Client(url), Client(url)
        table_id = seat_two(*players)
        before = players[0].ok("POST", f"/tables/{table_id}/chat", text="Back soon")
        assert run("backup", tmp_path / "move.db", "--database", sqlite_url).out.startswith("Saved 2 players")
    assert run("restore", tmp_path / "move.db", "--database", postgresql_url).out.startswith(
        "Restored 2 players"
    )
    with running_room(postgresql_url) as url:
        players = [Client(url, player.token) for player in players]
        after = players[0].ok("POST", f"/tables/{table_id}/chat", text="Here again")
        assert (after["view"], len(after["chat"])) == (before["view"], 2)
        play_out(table_id, *players)
    assert audited(postgresql_url)["tables"] == 1


def test_the_restored_ledger_is_still_append_only(run, backup, database_url):
    run("restore", backup, "--database", database_url)
    engine = open_engine(database_url)
    with pytest.raises(IntegrityError, match="append-only"), engine.begin() as connection:
        connection.execute(delete(ledger))
    engine.dispose()


def test_only_a_room_that_nobody_has_entered_is_restored_into(run, backup, database_url):
    open_engine(database_url).dispose()
    assert run("restore", backup, "--database", database_url).status == 0
    before = contents(database_url)
    ran = run("restore", backup, "--database", database_url)
    assert (ran.status, "is not empty" in ran.err) == (2, True)
    assert contents(database_url) == before


def test_a_backup_overwrites_nothing(run, backup):
    before = backup.read_bytes()
    ran = run("backup", backup, "--database", f"sqlite:///{backup}")
    assert (ran.status, "already exists" in ran.err, backup.read_bytes()) == (2, True, before)


def test_a_failed_backup_leaves_no_file(run, backup, tmp_path, sqlite_url):
    folder = tmp_path / "backups"
    assert "There is no room" in run("backup", folder, "--database", sqlite_url).err
    assert "Cannot write" in run("backup", folder / "new.db", "--database", f"sqlite:///{backup}").err
    folder.mkdir()
    alter(backup, "UPDATE tables SET setup = '{'")
    assert "A row of tables is damaged" in run("backup", folder, "--database", f"sqlite:///{backup}").err
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "No such file"),
        (lambda file: file.write_bytes(b""), "is not a backup"),
        (lambda file: file.write_text('{"format": 1}'), "is not a backup"),
        (lambda file: file.write_bytes(gzip.compress(file.read_bytes())), "is compressed"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged or cut short"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1]), "damaged or cut short"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n")), "damaged or cut short"),
        (lambda file: alter(file, "DROP TABLE alembic_version"), "holds no room"),
        (lambda file: alter(file, "UPDATE alembic_version SET version_num = '9999'"), "newer version"),
        (lambda file: alter(file, "DROP TABLE chat"), "A row of chat is damaged"),
        (lambda file: alter(file, "UPDATE tables SET setup = '{'"), "A row of tables is damaged"),
        (
            lambda file: alter(file, "UPDATE seats SET table_id = table_id || 'x'"),
            "A row of seats is damaged",
        ),
    ],
)
def test_a_spoilt_backup_is_refused_with_its_cause(refused, backup, spoil, cause):
    spoil(backup)
    assert cause in refused(backup)
