"""`python -m benchmarks [NAME…]`: run the named benchmarks, or all of them."""

import argparse
import os
import platform
import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent

_MAIN = re.compile(r"^def main\(", re.MULTILINE)


def names() -> list[str]:
    """The modules and packages that define a `main`, found without importing them."""
    sources = {path.stem: path for path in FOLDER.glob("[a-z]*.py")}
    sources |= {path.parent.name: path for path in FOLDER.glob("*/__init__.py")}
    return sorted(name for name, path in sources.items() if _MAIN.search(path.read_text(encoding="utf-8")))


def run(name: str) -> bool:
    """Each runs in its own process, so that none inherits another's memory, threads or arguments."""
    print(f"\n== {name}", flush=True)
    script = f"import sys; from benchmarks.{name} import main; sys.exit(main())"
    return subprocess.run([sys.executable, "-c", script], cwd=FOLDER.parent, check=False).returncode == 0


def main() -> None:
    known = names()
    parser = argparse.ArgumentParser("python -m benchmarks", description="Run benchmarks: all, by default.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    wanted = parser.parse_args().names or known
    if unknown := [name for name in wanted if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}. Choose from {', '.join(known)}.")
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} CPUs"
    )
    if failed := [name for name in wanted if not run(name)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
