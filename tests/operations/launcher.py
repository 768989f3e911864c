"""Imported once by the fork server, so that each new process of the room starts in a moment."""

import os
import sys

from ginrummy.cli.app import main
from ginrummy.room.runtime.precompile import precompile_referee
from ginrummy.room.table.clocks import ALLOWANCES
from ginrummy.web.server import serve

precompile_referee()
# Each process would otherwise load every bot, to be killed a second later. They load when first asked.
serve.precompile_bots = lambda: None
_real_worker_app = serve._worker_app


def worker_app(*arguments):
    """A worker starts afresh, and imports this module to find this."""
    return _real_worker_app(*arguments)


serve._worker_app = worker_app


def run(arguments, environment, turn_ms, output):
    if turn_ms:
        ALLOWANCES["fast"] = ALLOWANCES["fast"]._replace(turn_ms=turn_ms)
    os.environ.update(environment)
    # A limit on the size of files, which stands in for a full disk, does not apply to a pipe.
    for number in (1, 2):
        os.dup2(output.fileno(), number)
    sys.stdout = sys.stderr = os.fdopen(2, "w", buffering=1)
    # Workers would be told to reopen a descriptor that they do not have.
    sys.stdin = None
    main(arguments)
