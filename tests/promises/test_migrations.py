"""Released files stay as they were, and the migrations build the schema that the code expects."""

import hashlib
from importlib.metadata import version

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import CheckConstraint, inspect

from ginrummy.store.db.opening import open_engine
from ginrummy.store.schema import metadata
from tests.fixtures import RELEASES, digests, kept_bytes, kept_json
from tests.promises.comparing import differences

# The SHA-256 of each release's digests.json, so that remaking its whole folder fails too.
SEALS = {"0.1.0": "106998c32a3b1105f49d8d19c1e7ee54937ab5ceb6ab595b37cef49feee9e291"}


def test_this_version_has_its_fixtures():
    assert version("ginrummy") in RELEASES, "Run python -m tests.fixtures"


def test_no_release_has_been_removed_or_remade():
    assert {each: hashlib.sha256(kept_bytes(each, "digests.json")).hexdigest() for each in RELEASES} == SEALS


@pytest.mark.parametrize("release", RELEASES)
def test_released_migrations_and_fixtures_are_unedited(release):
    assert [*differences(kept_json(release, "digests.json"), digests(release))] == []


def require_todays_schema(database):
    engine = open_engine(database)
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


def test_the_migrations_match_the_schema(database_url):
    require_todays_schema(database_url)


@pytest.mark.parametrize("kind", ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
@pytest.mark.parametrize("release", RELEASES)
def test_a_released_database_is_migrated_to_the_schema(released_database, release, kind):
    require_todays_schema(released_database(release, kind))
