"""What any released version stored still opens, and the migrations build the schema that the code expects."""

import json
from importlib.metadata import version

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import CheckConstraint, inspect

from ginrummy.store.opening import open_engine
from ginrummy.store.schema import metadata
from tests.fixtures import FOLDER, PASSWORD, kept_room
from tests.support.serving import Client, play_out, running_room

VERSIONS = sorted(file.parent.name for file in FOLDER.glob("*/room.db"))


def expected_of(kept):
    return json.loads((FOLDER / kept / "expected.json").read_text())


def test_this_version_has_its_fixtures():
    assert version("ginrummy") in VERSIONS, "Run python -m tests.fixtures"


def test_the_migrations_match_the_schema(database_url):
    engine = open_engine(database_url)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
        # Alembic compares neither of these.
        built = inspect(connection)
        for name, table in metadata.tables.items():
            assert built.get_pk_constraint(name)["constrained_columns"] == table.primary_key.columns.keys()
            checks = {each.name for each in table.constraints if isinstance(each, CheckConstraint)}
            assert {each["name"] for each in built.get_check_constraints(name)} == checks
    engine.dispose()


@pytest.mark.parametrize("kept", VERSIONS)
def test_a_kept_database_is_migrated_to_the_schema(kept, tmp_path):
    """This fails if a released migration is edited, where a new one should have been added."""
    engine = open_engine(f"sqlite:///{kept_room(tmp_path / 'kept.db', kept)}")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


@pytest.mark.parametrize("way", ["opened", "restored to postgresql"])
@pytest.mark.parametrize("kept", VERSIONS)
def test_a_kept_room_plays_on(request, run, audited, tmp_path, kept, way):
    expected, file = expected_of(kept), kept_room(tmp_path / "kept.db", kept)
    database = f"sqlite:///{file}"
    if way != "opened":
        database = request.getfixturevalue("postgresql_url")
        assert run("restore", file, "--database", database).status == 0
    audited(database)
    with running_room(database) as url:
        north = Client(url, expected["token"])
        south = Client(url, Client(url).ok("POST", "/sign-in", name="süd 南", password=PASSWORD)["token"])
        assert north.ok("GET", "/me").items() >= expected["me"].items()
        for table_id, result in expected["results"].items():
            assert north.table(table_id)["result"].items() >= result.items()
        assert [line["text"] for line in south.table(expected["recorded"])["chat"]] == ["Good luck ♠"]
        assert north.ok("GET", "/me/mistakes")["games"] == 1
        assert north.table(expected["unfinished"])["view"].items() >= expected["view"].items()
        play_out(expected["unfinished"], north, south)
    audited(database)


@pytest.mark.parametrize("kept", VERSIONS)
def test_a_kept_record_replays_and_verifies(run, kept):
    expected, record = expected_of(kept), FOLDER / kept / "record.json"
    replayed = run("replay", record, "--json").json[0]
    assert replayed["result"].items() >= expected["results"][expected["recorded"]].items()
    assert run("verify", record, "--json").json[0]["fair"] is True
