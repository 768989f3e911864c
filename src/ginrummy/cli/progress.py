"""A progress bar, on a terminal only."""

from rich.console import Console
from rich.progress import Progress, ProgressColumn, Task
from rich.text import Text

from ginrummy.kernel.progress import compiling_note


class _CompilingColumn(ProgressColumn):
    """Says why the bar does not move yet."""

    def render(self, task: Task) -> Text:
        return Text(compiling_note(), "dim")


def terminal_progress(*more_columns: ProgressColumn) -> Progress:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), *more_columns, _CompilingColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
