"""Which version of the schema a database has, and migrating it to another."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from ginrummy.messages import Message
from ginrummy.store.db.engines import StoreError

_MIGRATIONS = Path(__file__).parents[1] / "migrations"


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def revision_of(connection: Connection, name: str) -> str | None:
    """None if the database holds no room. Raises if it is from a newer version; `name` is for that error."""
    current = MigrationContext.configure(connection).get_current_revision()
    scripts = ScriptDirectory.from_config(_config())
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise StoreError("newer-database", Message("operator.database.newer", database=name))
    return current


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate inside the caller's transaction, so that a failure leaves the database as it was."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
