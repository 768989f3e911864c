"""What `arena` and `dataset` show while bots play."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import MofNCompleteColumn, Progress

from ginrummy.bots.arena import Forfeit
from ginrummy.bots.arena.report import MAX_FORFEITS_KEPT
from ginrummy.cli.output import print_error
from ginrummy.cli.progress import terminal_progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A progress bar on a terminal. SIGTERM and SIGHUP unwind as Ctrl-C does, so no bot is left running."""
    endings = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]
    handled = [each for each in endings if signal.getsignal(each) == signal.SIG_DFL]
    for each in handled:
        signal.signal(each, lambda number, _frame: sys.exit(128 + number))
    try:
        with terminal_progress(MofNCompleteColumn()) as progress:
            yield progress
    finally:
        for each in handled:
            signal.signal(each, signal.SIG_DFL)


def forfeit_reporter(pair: tuple[str, str]) -> Callable[[Forfeit], None]:
    """Explains a pairing's first forfeits on standard error."""
    announced: list[Forfeit] = []

    def report(forfeit: Forfeit) -> None:
        if len(announced) < MAX_FORFEITS_KEPT:
            announced.append(forfeit)
            print_error(f"Game {forfeit.game + 1} is forfeited: {pair[forfeit.player]} {forfeit.reason}")

    return report
