import psycopg
import pytest

from tests.fixtures import kept_bytes


@pytest.fixture
def released_database(request, tmp_path):
    """Makes a database of either kind just as a release left it, and gives its address."""

    def released_database(release, kind):
        if kind == "sqlite":
            file = tmp_path / "released.db"
            file.write_bytes(kept_bytes(release, "sqlite-room.db.xz"))
            return f"sqlite:///{file}"
        database = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(database) as connection:
            connection.execute(kept_bytes(release, "postgresql-room.sql.xz").decode())
        return database

    return released_database
