import pytest

from tests.cli.conftest import run
from tests.operations.servers import Server

__all__ = ["run"]


@pytest.fixture
def serve():
    """Starts processes of the room, and kills those still there at the end."""
    started = []

    def serve(database, **settings):
        started.append(Server(database, **settings))
        return started[-1]

    yield serve
    for server in started:
        server.kill()


@pytest.fixture
def audited(run):
    """The findings of an audit that passed."""

    def audited(database):
        ran = run("audit", "--database", database, "--json")
        assert ran.status == 0, ran.out + ran.err
        return ran.json[0]

    return audited
