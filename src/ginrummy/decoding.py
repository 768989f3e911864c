"""Bytes to text, for everything that the program reads from a file or a pipe."""

import io
import json
import logging
import re

from ginrummy.errors import MalformedError
from ginrummy.messages import Message

# Latin-1 accepts any bytes. With it last in the list, the library never goes on to guess from statistics,
# which it would do only where a detector happens to be installed.
_ANYTHING_ELSE = "latin-1"

# The library mistakes an empty file for a failure, and warns on standard error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decode(data: bytes) -> str:
    """A file's text, from UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    # Beautiful Soup takes a while to import, and most commands read no file.
    from bs4 import UnicodeDammit

    # `known_definite_encodings` would outrank a byte-order mark, and so misread big-endian UTF-16.
    read = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "cp1252", _ANYTHING_ELSE])
    text = read.unicode_markup
    if text is None or "\0" in text or read.original_encoding == _ANYTHING_ELSE:
        raise MalformedError("bad-encoding", Message("file.not-text"))
    return re.sub(r"\r+\n?", "\n", text)


def decode_stream(source: io.BufferedReader) -> io.TextIOWrapper:
    """A pipe's text, in UTF-8, UTF-16 or UTF-32, to be read as it arrives.

    Bytes that are not text in UTF-8 come through as lone surrogates, so that the reader can name their line.
    """
    encoding = json.detect_encoding(source.peek(4))
    return io.TextIOWrapper(source, encoding, "surrogateescape" if "utf-8" in encoding else "replace")
