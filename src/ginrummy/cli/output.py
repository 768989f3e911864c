"""What commands print: JSON for programs, and coloured cards for people. Rich's markup is turned off.

Rich is imported on first use, since `--help` and `--json` do without it.
"""

import codecs
import io
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object per result, and nothing else.")]

_SUIT_STYLES = {r"\b(?:10|[2-9AJQK])[♦♥]": "bold red", r"\b(?:10|[2-9AJQK])[♣♠]": "bold"}
_ASCII_FALLBACKS = dict(zip("♣♦♥♠“”’–−×─", 'CDHS""\'--x-', strict=True)) | {"…": "...", "£": "GBP "}
_FALLBACK_HANDLER = "ginrummy-ascii"


def _ascii_fallback(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(
        _ASCII_FALLBACKS.get(char, "?") for char in error.object[error.start : error.end]
    ), error.end


def prepare_streams() -> None:
    """Let a terminal that cannot show `10♥` show `10H`."""
    codecs.register_error(_FALLBACK_HANDLER, _ascii_fallback)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_FALLBACK_HANDLER)


def _console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def styled(words: object, style: str = "") -> "Text":
    """Text with its card symbols in colour, and with control characters replaced by spaces."""
    from rich.text import Text

    text = Text("".join(char if char.isprintable() or char == "\n" else " " for char in str(words)), style)
    for pattern, suit_style in _SUIT_STYLES.items():
        text.highlight_regex(pattern, suit_style)
    return text


def print_line(words: object = "", style: str = "") -> None:
    """Print a line for a person. `style` is Rich's, such as `bold` or `dim`."""
    _console().print(styled(words, style), soft_wrap=True)


def print_error(words: object) -> None:
    """Print a line on standard error."""
    _console(stderr=True).print(styled(words), soft_wrap=True)


def print_table(
    headings: Sequence[str] | None, rows: Iterable[Iterable[object]], *, right: Collection[int] = ()
) -> None:
    """Print rows in columns. Those whose positions are in `right` hold numbers, and align that way."""
    from rich.table import Table
    from rich.text import Text

    cells = [[styled(cell) for cell in row] for row in rows]
    table = Table(box=None, pad_edge=False, show_header=headings is not None)
    for position in range(len(headings or cells[0])):
        heading = styled(headings[position] if headings else "")
        table.add_column(heading, justify="right" if position in right else "left", overflow="fold")
    for row in cells:
        table.add_row(*row)
    console = _console()
    for line in console.render_lines(table, pad=False):
        text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
        text.rstrip()
        console.print(text, soft_wrap=True)


def print_json(result: object) -> None:
    """Print one result on one line, at once, since another program may be waiting for it."""
    print(json.dumps(result), flush=True)
