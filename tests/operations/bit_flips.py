"""`python -m tests.operations.bit_flips COUNT`: restores a backup many times, each with one bit flipped."""

import random
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ginrummy.errors import GinError
from ginrummy.store.backup.files import back_up, restore
from tests.fixtures import kept_bytes


def outcomes(backup, bits):
    """How often each outcome followed from flipping one of these bits."""
    sound = backup.read_bytes()
    expected, counts = _restored(sound), Counter()
    for bit in bits:
        spoilt = bytearray(sound)
        spoilt[bit // 8] ^= 1 << bit % 8
        found = _restored(spoilt)
        counts["refused" if found is None else "the same" if found == expected else "different"] += 1
    return counts


def _restored(data):
    """Whether it was checked, and all that it restored."""
    with TemporaryDirectory() as folder:
        backup, room = Path(folder, "backup.db"), Path(folder, "room.db")
        backup.write_bytes(data)
        try:
            _, checksum = restore(backup, f"sqlite:///{room}")
        except GinError:
            assert not room.exists()
            return None
        with closing(sqlite3.connect(room)) as connection:
            return checksum, sorted(connection.iterdump())


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        Path(folder, "room.db").write_bytes(kept_bytes("0.1.0", "sqlite-room.db.xz"))
        backup = Path(back_up(f"sqlite:///{folder}/room.db", Path(folder)).file)
        bits = random.Random(0).sample(range(8 * backup.stat().st_size), int(sys.argv[1]))
        print(f"{backup.stat().st_size:,} bytes:", dict(outcomes(backup, bits)))
