"""The child process that reads one file from standard input, and prints what it found as JSON."""

import sys

import msgspec

from ginrummy.accounts.member_list.layout import find_names
from ginrummy.accounts.member_list.listing import Choice, Refusal
from ginrummy.accounts.member_list.sheets import read_sheets
from ginrummy.errors import GinError

MAX_MEMORY_BYTES = 384 * 2**20
_NICENESS = 10


def _limit_this_process() -> None:
    """Only Linux enforces a limit on memory. Elsewhere the parent's time limit has to do."""
    if sys.platform == "linux":
        import os
        import resource

        os.nice(_NICENESS)
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def main() -> None:
    _limit_this_process()
    choice = msgspec.json.decode(sys.stdin.buffer.readline(), type=Choice)
    try:
        answer = msgspec.json.encode([find_names(read_sheets(sys.stdin.buffer.read()), choice), None])
    except GinError as error:
        answer = msgspec.json.encode([None, Refusal(error.code, error.detail.as_json())])
    sys.stdout.buffer.write(answer)


if __name__ == "__main__":
    main()
