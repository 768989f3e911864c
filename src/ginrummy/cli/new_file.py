"""Writing a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from ginrummy.errors import GinError
from ginrummy.messages import Message


@contextmanager
def new_file(path: Path, *, replace: bool) -> Iterator[BinaryIO]:
    """A draft that takes this name only if the block succeeds. Without `replace`, the name must be free."""
    if path.exists() and not path.is_file():
        raise GinError("bad-file", Message("operator.output.not-a-file", file=str(path)))
    if not replace and os.path.lexists(path):
        raise _exists(path)
    try:
        drafts = TemporaryDirectory(prefix=".unfinished-", dir=path.parent)
    except OSError as error:
        message = Message("operator.backup.unwritable", file=str(path), cause=str(error.strerror))
        raise GinError("unwritable", message) from None
    with drafts as folder:
        draft = Path(folder, "draft")
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not replace:
            try:
                # Somebody may have taken the name in the meantime.
                path.touch(exist_ok=False)
            except FileExistsError:
                raise _exists(path) from None
        draft.replace(path)


def _exists(path: Path) -> GinError:
    return GinError("file-exists", Message("operator.output.exists", file=str(path)))
