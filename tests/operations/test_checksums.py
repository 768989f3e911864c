"""A backup that has changed since it was made is refused."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import inspect

from ginrummy.errors import GinError
from ginrummy.store.backup.files import back_up
from ginrummy.store.db.engines import connect, parse_url
from ginrummy.store.db.opening import open_engine
from tests.fixtures import kept_room
from tests.operations.bit_flips import outcomes
from tests.operations.test_backups import alter

RENAME = "UPDATE players SET name = name || 'x'"


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A backup at today's schema."""
    folder = tmp_path_factory.mktemp("sound")
    room = f"sqlite:///{kept_room(folder / 'room.db')}"
    open_engine(room).dispose()
    return back_up(room, folder / "backup.db").file


@pytest.fixture
def backup(sound, tmp_path):
    return shutil.copyfile(sound, tmp_path / "backup.db")


def test_restore_and_audit_say_whether_a_file_was_checked(run, backup, tmp_path):
    released = kept_room(tmp_path / "released.db")
    for file, word in ((backup, "matches"), (released, "unchecked")):
        assert word in run("restore", file, "--database", f"sqlite:///{file}.1").out
        assert run("restore", file, "--database", f"sqlite:///{file}.2", "--json").json[0]["checksum"] == word
        assert word in run("audit", "--database", f"sqlite:///{file}").out
    assert run("audit", "--database", f"sqlite:///{backup}.1", "--json").json[0]["checksum"] is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (RENAME, "the rows of “players” do not match"),
        ("DELETE FROM chat", "the rows of “chat”"),
        ("UPDATE chat SET text = CAST(text AS BLOB)", "the rows of “chat”"),
        ("UPDATE chat SET text = CAST(x'ff' AS TEXT)", "the rows of “chat”"),
        ("UPDATE alembic_version SET version_num = '0001'", "the rows of “alembic_version”"),
        ("DROP TABLE chat", "the definitions of its tables"),
        ("UPDATE backup_checksums SET sha256 = '' WHERE name = 'ledger'", "the rows of “ledger”"),
        ("DELETE FROM backup_checksums", "a checksum is missing"),
        ("DROP TABLE backup_checksums", "a checksum is missing"),
        (f"PRAGMA application_id = 0; {RENAME}", "the rows of “players”"),
    ],
)
def test_a_changed_backup_is_refused_with_the_cause(run, backup, sqlite_url, tmp_path, change, cause):
    alter(backup, change)
    ran = run("restore", backup, "--database", sqlite_url)
    assert (ran.status, list(tmp_path.iterdir())) == (2, [backup])
    assert f"has changed since it was made: {cause}" in ran.err
    ran = run("audit", "--database", f"sqlite:///{backup}")
    assert (ran.status, cause in ran.out.splitlines()[0]) == (1, True)


def test_one_changed_letter_loads_nothing(run, backup, database_url):
    backup.write_bytes(backup.read_bytes().replace(b"Good luck", b"Good duck"))
    assert "“chat”" in run("restore", backup, "--database", database_url).err
    engine = connect(parse_url(database_url))
    assert inspect(engine).get_table_names() == []
    engine.dispose()


def test_a_backup_cut_anywhere_is_refused(run, backup, sqlite_url):
    whole = backup.read_bytes()
    for length in (16, 100, 4096, len(whole) // 2, len(whole) - 4096, len(whole) - 1):
        backup.write_bytes(whole[:length])
        ran = run("restore", backup, "--database", sqlite_url)
        assert (ran.status, "is damaged" in ran.err) == (2, True), length
        assert run("audit", "--database", f"sqlite:///{backup}").status != 0


def test_no_flipped_bit_restores_anything_different(backup):
    # Most of a small backup is unused space.
    used = [place for place, byte in enumerate(backup.read_bytes()) if byte]
    chance = random.Random(0)
    counts = outcomes(backup, [8 * place + chance.randrange(8) for place in chance.sample(used, 60)])
    assert counts["different"] == 0
    assert counts["refused"] > 50


def test_a_changed_backup_is_neither_copied_nor_served(run, backup, tmp_path):
    alter(backup, RENAME)
    for command in (["backup", tmp_path / "again.db"], ["unban", "Nobody"]):
        assert "has changed since" in run(*command, "--database", f"sqlite:///{backup}").err
    with pytest.raises(GinError, match="has changed since"):
        open_engine(f"sqlite:///{backup}")


def test_a_backup_that_is_used_in_place_becomes_a_room(run, backup, audited):
    assert run("credit", "süd 南", 5, "--reason", "A prize", "--database", f"sqlite:///{backup}").status == 0
    assert audited(f"sqlite:///{backup}")["checksum"] is None


def test_a_changed_backup_is_restored_once_its_checksums_are_removed(run, backup, sqlite_url):
    alter(backup, f"{RENAME}; DROP TABLE backup_checksums; PRAGMA application_id = 0")
    assert "unchecked" in run("restore", backup, "--database", sqlite_url).out


def test_a_backup_that_is_rewritten_with_the_same_contents_still_matches(backup, audited):
    alter(backup, "PRAGMA page_size = 1024; VACUUM; ANALYZE")
    assert audited(f"sqlite:///{backup}")["checksum"] == "matches"


def test_the_checksums_of_a_kept_room_never_change(tmp_path):
    """Otherwise every backup made so far would be refused."""
    file = back_up(f"sqlite:///{kept_room(tmp_path / 'room.db')}", tmp_path).file
    with closing(sqlite3.connect(file)) as connection:
        stored = dict(connection.execute("SELECT name, sha256 FROM backup_checksums"))
    assert stored["players"] == "611a62ace5b6767f3f9d84aa16c40acf348d2cb4aed2e747178e8e03c59f5a78"
