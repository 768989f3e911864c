"""What stops a room from starting gets one sentence."""

import os
import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text

from ginrummy.store.db.opening import open_engine
from tests.operations.servers import status_of
from tests.support.postgres import free_port


@pytest.fixture
def refusal(run):
    def refusal(database, *options):
        ran = run("serve", "--database", database, "--port", 0, *options)
        assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
        return ran.err

    return refusal


def test_a_busy_port(refusal, sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert refusal(sqlite_url, "--port", port).startswith(f"Port {port} is already in use")


def test_a_folder_that_cannot_be_made(refusal, tmp_path):
    (tmp_path / "file").touch()
    path = tmp_path / "file" / "room.db"
    assert refusal(f"sqlite:///{path}").startswith(f"Cannot write the database {path} (")


def test_a_read_only_folder(refusal, tmp_path, sqlite_url, monkeypatch):
    open_engine(sqlite_url).dispose()
    tmp_path.chmod(0o500)
    if os.access(tmp_path, os.W_OK):
        # Root may write anywhere, so give it the answer that anyone else would get.
        monkeypatch.setattr(os, "access", lambda path, _mode: bool(path.stat().st_mode & 0o200))
    sentence = refusal(sqlite_url)
    tmp_path.chmod(0o700)
    assert sentence.startswith(f"Cannot write the database {tmp_path / 'room.db'} (Permission denied)")


def test_a_file_that_is_no_database(refusal, tmp_path):
    path = tmp_path / "minutes.txt"
    path.write_text("Minutes of the annual meeting\n" * 100)
    assert refusal(f"sqlite:///{path}") == f"Cannot open the database {path}: file is not a database.\n"
    assert path.read_text() == "Minutes of the annual meeting\n" * 100


def test_another_programs_database_is_left_alone(refusal, tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "room.db")) as other:
        other.execute("CREATE TABLE players (name)")
        assert "table players already exists" in refusal(sqlite_url)
        assert other.execute("SELECT name FROM sqlite_master").fetchall() == [("players",)]


def test_a_database_from_a_newer_version(refusal, database_url):
    engine = open_engine(database_url)
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    engine.dispose()
    assert "is from a newer version of ginrummy: upgrade" in refusal(database_url)


@pytest.mark.parametrize(
    "address", ["room.db", "sqlite://", "sqlite:///:memory:", "mysql://ann:sesame@127.0.0.1/x"]
)
def test_an_address_that_names_no_usable_database(refusal, address):
    assert refusal(address).startswith("The database must be given as sqlite:///")


def test_an_unreachable_postgresql_is_named_without_its_password(refusal):
    sentence = refusal(f"postgresql://ann:sesame@127.0.0.1:{free_port()}/gin")
    assert sentence.startswith("Cannot open the database postgresql://ann:***@127.0.0.1:")
    assert "sesame" not in sentence


@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_postgresql_database_that_cannot_hold_every_name(refusal, postgresql_url, encoding):
    name = f"in_{encoding.lower()}"
    with psycopg.connect(postgresql_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0")
    assert f"is in {encoding}, which cannot" in refusal(f"{postgresql_url.rpartition('/')[0]}/{name}")


def test_several_workers_on_sqlite(refusal, sqlite_url):
    assert refusal(sqlite_url, "--workers", 2).startswith("Several workers need PostgreSQL, since")


def test_a_second_room_on_one_sqlite_file(refusal, serve, sqlite_url):
    first = serve(sqlite_url).ready()
    assert refusal(sqlite_url).startswith("Another room is already serving")
    assert status_of(f"{first.url}/healthz") == 200
