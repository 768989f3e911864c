"""A command that only reads changes no byte, and leaves no file."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from ginrummy.errors import GinError
from ginrummy.store.backup import files
from ginrummy.store.db.opening import open_engine
from ginrummy.store.db.read_only import read_only
from tests.fixtures import kept_room
from tests.operations.test_backups import alter

NEWEST = "UPDATE chat SET text = 'The newest line'"
# Root may write anywhere, unless it gives up that power.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []


def contents(folder):
    """A -shm file holds no data, and each reader notes its place there."""
    return {file.name: file.name.endswith("-shm") or file.read_bytes() for file in folder.iterdir()}


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    """Each kind of file, named room.db in a folder of its own."""
    root = tmp_path_factory.mktemp("kinds")

    def place(kind):
        (root / kind).mkdir()
        return root / kind / "room.db"

    kept_room(place("released backup"))
    alter(kept_room(place("released room")), "PRAGMA journal_mode = WAL")
    stopped = kept_room(place("stopped"))
    open_engine(f"sqlite:///{stopped}").dispose()
    files.back_up(f"sqlite:///{stopped}", place("backup"))
    with closing(sqlite3.connect(stopped, isolation_level=None)) as running:
        running.execute(NEWEST)
        shutil.copytree(stopped.parent, root / "killed")
        shutil.copytree(stopped.parent, root / "copied", ignore=shutil.ignore_patterns("*-shm"))
    return root


@pytest.mark.parametrize(
    "kind", ["released backup", "released room", "backup", "stopped", "killed", "copied"]
)
def test_reading_leaves_everything_as_it_was(run, kinds, kind, tmp_path, sqlite_url, audited):
    file, before = kinds / kind / "room.db", contents(kinds / kind)
    assert audited(f"sqlite:///{file}")["tables"] > 0
    assert run("backup", tmp_path / "backup.db", "--database", f"sqlite:///{file}").status == 0
    assert run("restore", file, "--database", sqlite_url).status == 0
    assert contents(kinds / kind) == before
    has_newest = b"The newest line" in (tmp_path / "backup.db").read_bytes()
    assert has_newest == (kind in ("stopped", "killed", "copied"))


def test_read_only_files_in_read_only_folders_are_read(kinds, tmp_path):
    root = shutil.copytree(kinds, tmp_path / "kinds")
    paths = list(root.rglob("*"))
    for path in paths:
        path.chmod(0o500 if path.is_dir() else 0o400)
    script = """if True:
        import os, pathlib, sys
        from ginrummy.store.audit.whole import audit_database
        for file in pathlib.Path(sys.argv[1]).glob("*/room.db"):
            print(audit_database(f"sqlite:///{file}")[0].ok, os.access(file, os.W_OK))
    """
    ran = subprocess.run([*UNPRIVILEGED, sys.executable, "-c", script, root], capture_output=True, text=True)
    for path in paths:
        path.chmod(0o700)
    assert (ran.stderr, ran.stdout) == ("", "True False\n" * 6)


def test_the_connection_itself_cannot_write(database_url):
    open_engine(database_url).dispose()
    with pytest.raises(GinError, match=r"read-?only"), read_only(database_url, "read") as connection:
        connection.execute(text("DELETE FROM chat"))


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_room_that_starts_under_the_reader_is_noticed(
    run, kinds, tmp_path, sqlite_url, monkeypatch, command
):
    file = Path(shutil.copy2(kinds / "released room" / "room.db", tmp_path / "old.db"))
    copy_room = files.copy_room

    def copy_as_it_changes(*arguments):
        counts = copy_room(*arguments)
        alter(file, NEWEST)
        return counts

    monkeypatch.setattr(files, "copy_room", copy_as_it_changes)
    if command == "backup":
        ran = run("backup", tmp_path / "room.db", "--database", f"sqlite:///{file}")
    else:
        ran = run("restore", file, "--database", sqlite_url)
    assert "changed while it was being read" in ran.err
    assert "There is no room" in run("audit", "--database", sqlite_url).err
