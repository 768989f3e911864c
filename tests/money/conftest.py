import pytest

from tests.cli.conftest import run  # noqa: F401
from tests.support.dealing import SeededDealer
from tests.support.rooms import Club


@pytest.fixture
async def club(database_url):
    """Honest shuffles, so that the audit can check them."""
    async with Club(database_url, dealer=SeededDealer()) as club:
        yield club
