"""The peak memory and the speed of `ginrummy dataset`, for a run and for one eight times as long."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.verdicts import verdict

GAMES = (100, 800)
MAX_GROWTH = 1.1


def peak_megabytes(games: int, file: Path) -> float:
    arguments = ["--bots", "club", "simple", "--games", str(games), "--seed", "1", "--json", "-o", str(file)]
    command = [sys.executable, "-m", "ginrummy", "dataset", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        rows = json.load(process.stdout)["decisions"]
        usage = os.wait4(process.pid, 0)[2]
    peak = usage.ru_maxrss / 1000
    print(
        f"{games:6,} games {rows:9,} rows  peak {peak:4.0f} MB  {file.stat().st_size / rows:4.0f} bytes a row"
        f"  {rows / (usage.ru_utime + usage.ru_stime):6,.0f} rows a second of processor time"
    )
    return peak


def main() -> None:
    with TemporaryDirectory() as folder:
        # The first run compiles whatever is missing, which would take more memory than the rest.
        _, short, long = (peak_megabytes(games, Path(folder, f"{games}.parquet")) for games in (2, *GAMES))
    print(f"Memory grew {long / short:.2f} times. Target {MAX_GROWTH}: {verdict(long <= MAX_GROWTH * short)}")
