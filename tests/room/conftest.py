import pytest

from tests.support.dealing import SeededDealer
from tests.support.rooms import Club


@pytest.fixture
def dealer():
    """Seat 1 deals first, so seat 0 moves first. Add decks to `dealer.decks` to stack them."""
    return SeededDealer(first_dealer=1)


@pytest.fixture
async def club(database_url, dealer):
    async with Club(database_url, dealer=dealer) as club:
        yield club
