import os

import pytest


def skip_or_fail(reason):
    """A suite that cannot run says so on a user's machine, and fails in CI."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
