"""Showing that what a room costs does not grow with what it stores."""

from collections.abc import Callable
from statistics import median

from benchmarks.rig import servers
from benchmarks.verdicts import verdict

STARTS = 3
MAX_RATIO = 1.25


def start_up_ms(database: str) -> float:
    starts = []
    for _ in range(STARTS):
        with servers.room(database) as server:
            starts.append(server.seconds_to_start * 1000)
    return median(starts)


def compare_sizes(
    heading: str,
    sizes: tuple[int, int],
    fill: Callable[[str, int], None],
    measure: Callable[[str], dict[str, float]],
) -> None:
    """Fills a new SQLite file to each size, and prints the two sets of figures side by side."""
    results = []
    for size in sizes:
        with servers.scratch_folder() as folder:
            database = f"sqlite:///{folder}/room.db"
            fill(database, size)
            results.append(measure(database))
    few, many = results
    width = max(map(len, (heading, *few)))
    print(f"{heading:{width}} {sizes[0]:9,} {sizes[1]:9,}  Ratio")
    for name in few:
        ratio = many[name] / few[name]
        print(
            f"{name:{width}} {few[name]:9.2f} {many[name]:9.2f} {ratio:6.2f}  {verdict(ratio <= MAX_RATIO)}"
        )
