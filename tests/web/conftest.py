import pytest

from tests.support.serving import running_room


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with running_room(f"sqlite:///{tmp_path_factory.mktemp('room') / 'room.db'}") as url:
        yield url


@pytest.fixture(scope="module")
def limited_url(tmp_path_factory):
    """A room with its rate limits on."""
    with running_room(
        f"sqlite:///{tmp_path_factory.mktemp('room') / 'room.db'}", {"rate_limits": True}
    ) as url:
        yield url
