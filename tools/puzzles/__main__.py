"""`make puzzles`: find the puzzles and write their file. A run that was stopped carries on where it was."""

import argparse
from collections import Counter
from pathlib import Path
from time import process_time

import msgspec
from msgspec import Struct

from ginrummy.practice.puzzles.puzzle import PUZZLES_FILE, Puzzle, read_puzzles, write_puzzles
from tools.puzzles.audit import audit_table, still_sound
from tools.puzzles.kinds import QUOTAS
from tools.puzzles.mining import as_shipped, mine_deals

DEALS = 40_000
_DEALS_IN_A_BATCH = 1000


class Batch(Struct):
    """One line of the checkpoint. Each deal's shuffle follows from its number."""

    next_deal: int
    seconds: float
    counts: dict[str, int]
    found: list[tuple[int, Puzzle]]


def _read_checkpoint(file: Path) -> list[Batch]:
    written = file.read_bytes() if file.exists() else b""
    # A run that was killed may have left half a line.
    whole = written[: written.rfind(b"\n") + 1]
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(whole)
    return msgspec.json.Decoder(Batch).decode_lines(whole)


def mine(checkpoint: Path, deals: int) -> list[Batch]:
    batches = _read_checkpoint(checkpoint)
    quotas = Counter({kind: quota.most for kind, quota in QUOTAS.items()})
    for first in range(batches[-1].next_deal if batches else 0, deals, _DEALS_IN_A_BATCH):
        if not (wanted := quotas - _kinds_found(batches)):
            break
        print(f"{first:,} deals played, and {wanted.total():,} puzzles still wanted", flush=True)
        began, counts, count = process_time(), Counter[str](), min(_DEALS_IN_A_BATCH, deals - first)
        found = list(mine_deals(first, count, wanted, counts))
        batches.append(Batch(first + count, process_time() - began, counts, found))
        with checkpoint.open("ab") as file:
            file.write(msgspec.json.encode(batches[-1]) + b"\n")
    return batches


def _kinds_found(batches: list[Batch]) -> Counter[int]:
    return Counter(kind for batch in batches for kind, _ in batch.found)


def _report(batches: list[Batch]) -> None:
    counts = sum((Counter(batch.counts) for batch in batches), Counter[str]())
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    found = _kinds_found(batches)
    for kind, quota in QUOTAS.items():
        print(f"{quota.theme}, {quota.sort}: {found[kind]} of {quota.most}")
    print(f"{sum(batch.seconds for batch in batches):.0f} seconds of processor time")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="the most deals to search")
    parser.add_argument(
        "--checkpoint", type=Path, default=Path("runs/puzzles.jsonl"), help="delete it to start afresh"
    )
    parser.add_argument("--file", type=Path, default=PUZZLES_FILE)
    parser.add_argument("--audit", type=int, metavar="N", help="only measure N of each theme again")
    parser.add_argument("--recheck", action="store_true", help="only drop what new weights do not bear out")
    options = parser.parse_args(arguments)
    if options.audit:
        print(audit_table(read_puzzles(options.file), options.audit))
        return
    if options.recheck:
        shipped = read_puzzles(options.file)
        write_puzzles(options.file, kept := still_sound(shipped))
        print(f"Kept {len(kept):,} of {len(shipped):,}")
        return
    batches = mine(options.checkpoint, options.deals)
    write_puzzles(options.file, [as_shipped(*each) for batch in batches for each in batch.found])
    _report(batches)


if __name__ == "__main__":
    main()
