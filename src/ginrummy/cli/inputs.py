"""A command's main argument, or with `-` in its place, the lines of standard input."""

import io
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from typing import Annotated, TypeVar, cast

import typer

from ginrummy.cli.output import print_error
from ginrummy.decoding import decode_stream
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.records.files import MAX_RECORD_BYTES, load_record, parse_json
from ginrummy.rules.units import Json

Answer = TypeVar("Answer")
RecordFile = Annotated[str, typer.Argument(help="A game record, or - to read one per line.")]

STANDARD_INPUT = "-"
MAX_LINE_LENGTH = 65_536

_UNDECODED = re.compile("[\ud800-\udfff]")


def input_lines(max_length: int = MAX_LINE_LENGTH) -> Iterator[tuple[int, str]]:
    """Each line of standard input that is not blank, with its number, as soon as it arrives."""
    if sys.stdin is None:
        return
    source = cast(io.BufferedReader, sys.stdin.buffer)
    stream = decode_stream(source)
    try:
        for number in count(1):
            line = stream.readline(max_length + 1)
            if not line:
                return
            if len(line.removesuffix("\n")) > max_length:
                message = Message("operator.input.long-line", number=number, limit=max_length)
                raise MalformedError("too-long", message)
            if _UNDECODED.search(line):
                raise MalformedError("bad-encoding", Message("operator.input.not-text", number=number))
            if text := line.lstrip("\ufeff").strip():
                yield number, text
    finally:
        # Otherwise the wrapper would close standard input with itself.
        if not source.closed:
            stream.detach()


def _given_lines(max_length: int = MAX_LINE_LENGTH) -> Iterator[tuple[int, str]]:
    """Refuses an empty input. Otherwise a command would exit with 0 when a failed step pipes it nothing."""
    if sys.stdin and sys.stdin.isatty():
        print_error(Message("operator.input.waiting"))
    lines = input_lines(max_length)
    first = next(lines, None)
    if first is None:
        raise MalformedError("no-input", Message("operator.input.empty"))
    return chain([first], lines)


def answer_lines(lines: Iterator[tuple[int, str]], answer: Callable[[str], Answer]) -> Iterator[Answer]:
    """The answer to each line. An error names its line."""
    for number, line in lines:
        try:
            yield answer(line)
        except GinError as error:
            raise error.at(Message("operator.input.line", number=number)) from None


def answers(words: Sequence[str], answer: Callable[[str], Answer]) -> Iterator[Answer]:
    """The answer to the words taken together, or for `-`, to each line of standard input."""
    if list(words) == [STANDARD_INPUT]:
        yield from answer_lines(_given_lines(), answer)
    else:
        yield answer(" ".join(words))


def record_answers(file: str, answer: Callable[[Json], Answer]) -> Iterator[Answer]:
    """The answer to a record's file. For `-`, each line is a record or a file's name.

    One record spread over many lines works too, so that any saved record can be piped in.
    """
    if file != STANDARD_INPUT:
        yield answer(load_record(file))
        return
    lines = _given_lines(MAX_RECORD_BYTES)
    for number, line in lines:
        if line == "[" or (line[0] == "{" and line.count("{") > line.count("}") and line[-1] != "}"):
            yield answer(parse_json(_join_lines(number, line, lines)))
            return
        try:
            yield answer(parse_json(line) if line[0] in "{[" else load_record(line))
        except GinError as error:
            raise error.at(Message("operator.input.line", number=number)) from None


def _join_lines(number: int, first: str, rest: Iterator[tuple[int, str]]) -> str:
    """Join a record's lines, keeping blank ones so that errors name the right line. Stops once too large."""
    text = io.StringIO()
    text.write("\n" * (number - 1) + first)
    for next_number, line in rest:
        text.write("\n" * (next_number - number) + line)
        number = next_number
        if text.tell() > MAX_RECORD_BYTES:
            break
    return text.getvalue()
