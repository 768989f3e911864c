from tests.cli.conftest import run  # noqa: F401
from tests.players.conftest import dealer, shared_url, url  # noqa: F401
