"""Which modules a script needs. A page lists them, so that a phone need not find them import by import."""

import posixpath
import re
from functools import cache
from pathlib import Path

from markupsafe import Markup

_FOLDER = Path(__file__).parents[1] / "static/js"
# A statement at the start of a line, so neither `import()` nor a comment's `@import`.
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]*from )?"(\.[^"]+)";', re.MULTILINE)


def modules_of(*scripts: str) -> list[str]:
    """The scripts and all that they import, the nearest first. Paths are under `static/js`."""
    found = list(scripts)
    for module in found:
        for relative in _IMPORT.findall((_FOLDER / module).read_text("utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
            if path not in found:
                found.append(path)
    return found


@cache
def script_tags(static: str, script: str) -> Markup:
    """Fetches a script's modules all at once, ahead of whatever the page lists later, and runs it."""
    link = Markup('<link rel="modulepreload" href="{}/js/{}">')
    run = Markup('<script type="module" src="{}/js/{}"></script>').format(static, script)
    return Markup().join(link.format(static, module) for module in modules_of(script)) + run
