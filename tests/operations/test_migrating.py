"""An operator's command never migrates a database under a room that is serving it."""

import shutil

import pytest
from alembic.migration import MigrationContext

from ginrummy.store.db import revisions
from ginrummy.store.db.engines import connect, parse_url
from ginrummy.store.db.opening import open_engine
from tests.support.serving import Client


@pytest.fixture
def install_newer_version(tmp_path, monkeypatch):
    """Gives this process one migration more than a server in another process has."""

    def install():
        folder = shutil.copytree(revisions._MIGRATIONS, tmp_path / "migrations")
        (folder / "versions" / "9999_newer.py").write_text(
            f"revision, down_revision = '9999', {revisions.latest_revision()!r}\ndef upgrade(): pass\n"
        )
        monkeypatch.setattr(revisions, "_MIGRATIONS", folder)

    return install


def stored_revision(database):
    engine = connect(parse_url(database))
    with engine.connect() as connection:
        revision = MigrationContext.configure(connection).get_current_revision()
    engine.dispose()
    return revision


def test_a_newer_command_migrates_only_once_the_room_has_stopped(
    run, serve, audited, install_newer_version, sqlite_url, tmp_path
):
    room, released = serve(sqlite_url).ready(), revisions.latest_revision()
    guest = Client(room.url).ok("GET", "/me")["id"]
    audited(sqlite_url)
    (tmp_path / "link.db").symlink_to(tmp_path / "room.db")

    install_newer_version()
    for database in (sqlite_url, f"sqlite:///{tmp_path / 'link.db'}"):
        for command in (["ban", guest], ["credit", guest, 5, "--reason", "A prize"]):
            refused = run(*command, "--database", database)
            assert (refused.status, refused.out) == (2, "")
            assert refused.err.startswith("An older version of ginrummy is serving")
    assert audited(sqlite_url)["ok"]
    assert run("backup", tmp_path / "backup.db", "--database", sqlite_url).status == 0
    assert stored_revision(sqlite_url) == released

    room.kill()
    audited(sqlite_url)
    assert stored_revision(sqlite_url) == released
    assert run("ban", guest, "--database", sqlite_url).status == 0
    assert stored_revision(sqlite_url) == "9999"


def test_a_newer_backup_is_not_restored_under_a_room(run, serve, install_newer_version, sqlite_url, tmp_path):
    room, released = serve(sqlite_url).ready(), revisions.latest_revision()
    install_newer_version()
    open_engine(f"sqlite:///{tmp_path / 'newer.db'}").dispose()
    restore = ("restore", tmp_path / "newer.db", "--database", sqlite_url)
    assert run(*restore).err.startswith("An older version of ginrummy is serving")
    assert stored_revision(sqlite_url) == released
    room.kill()
    assert (run(*restore).status, stored_revision(sqlite_url)) == (0, "9999")


def test_a_command_that_migrates_leaves_no_lock_file(run, install_newer_version, sqlite_url, tmp_path):
    """One made by root would stop the room's own user from serving."""
    open_engine(sqlite_url).dispose()
    install_newer_version()
    assert "No player" in run("ban", "Nobody", "--database", sqlite_url).err
    assert (stored_revision(sqlite_url), list(tmp_path.glob("*.lock"))) == ("9999", [])
