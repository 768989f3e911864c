"""Importing the libraries that only an extra installs."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from ginrummy.messages import Message


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """An import that fails in this block names the command that installs the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = Message("operator.no-extra", module=str(error.name), extra=extra, python=sys.executable)
        raise ModuleNotFoundError(str(message), name=error.name) from None
