"""The browser's files. Each page needs dozens of them, so they are kept ready in memory."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

_FOLDER = Path(__file__).with_name("static")
# `mimetypes` reads Windows's registry, which often calls a script plain text. Browsers then refuse it.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}
_IN_A_BUILD = re.compile(r"\A/build-\w+")
_SHEET_IMPORT = re.compile(rb'^@import "([\w-]+\.css)";$', re.MULTILINE)


def build_folder(request: Request) -> str:
    """Where pages find their scripts and styles. An upgrade moves it, so a browser may keep what is in it."""
    return f"/static/build-{request.app.state.build}"


class _Contents(NamedTuple):
    plain: bytes
    zipped: bytes
    etag: str


def _read(file: Path) -> bytes:
    """A style sheet comes with those that it imports, since each request would hold the page up."""
    contents = file.read_bytes()
    if file.suffix != ".css":
        return contents
    return _SHEET_IMPORT.sub(lambda found: _read(file.with_name(found[1].decode())), contents)


@lru_cache(maxsize=1024)
def _contents(source: Path | bytes, _modified_ns: int) -> _Contents:
    plain = source if isinstance(source, bytes) else _read(source)
    return _Contents(plain, gzip.compress(plain), f'"{hashlib.sha256(plain).hexdigest()[:32]}"')


class StaticFiles:
    """Serves the files that were there at the start, as they are now. No path is ever made from a request."""

    def __init__(self, made: Mapping[str, bytes]) -> None:
        """`made` has the files that are not on the disk, by their addresses."""
        files = (file for file in _FOLDER.rglob("*") if file.suffix in _TYPES)
        self._files: dict[str, Path | bytes] = {
            **{f"/{file.relative_to(_FOLDER).as_posix()}": file for file in files},
            **{address.removeprefix("/static"): contents for address, contents in made.items()},
        }

    def build(self) -> str:
        """Changes whenever any of the files does. A page that meets another build than its own reloads."""
        digest = hashlib.sha256()
        for _, file in sorted(self._files.items()):
            digest.update(file if isinstance(file, bytes) else file.read_bytes())
        return digest.hexdigest()[:12]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._response(Request(scope))(scope, receive, send)
        else:
            await send({"type": "websocket.close"})

    def _response(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        path = request.scope["path"].removeprefix(request.scope["root_path"])
        file = self._files.get(_IN_A_BUILD.sub("", path))
        if file is None:
            raise HTTPException(404)
        plain, zipped, etag = _contents(file, file.stat().st_mtime_ns if isinstance(file, Path) else 0)
        media_type = _TYPES[Path(path).suffix]
        # Weak, since it stands for both encodings.
        headers = {"ETag": f"W/{etag}", "Vary": "Accept-Encoding"}
        # During an upgrade, a page of another build may ask this process. What it gets must not be kept.
        if f"/static{path}".startswith(f"{build_folder(request)}/"):
            headers["Cache-Control"] = "max-age=31536000, immutable"
        if etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", ""):
            return Response(zipped, 200, headers | {"Content-Encoding": "gzip"}, media_type)
        return Response(plain, 200, headers, media_type)
