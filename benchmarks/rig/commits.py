"""An earlier commit of this project, installed with its own pins, to measure beside the working tree."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
RELEASE = "2ebd720"


def commits_to_compare() -> list[str]:
    """The last release, unless the variable AGAINST names other commits."""
    return os.environ.get("AGAINST", RELEASE).split()


def python_at(commit: str) -> Path:
    """Installs under runs/ the first time."""
    folder = ROOT / "runs" / f"commit-{commit}"
    python, installed = folder / ".venv/bin/python", folder / ".installed"
    if not installed.exists():
        print(f"Installing {commit} into {folder}", flush=True)
        archive = subprocess.run(
            ["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True
        ).stdout
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        _install(folder, python)
        installed.touch()
    return python


def working_tree_python() -> Path:
    """The working tree without the tests' packages. Numba loads SciPy if it finds it, which takes a while."""
    python = ROOT / "runs/working-tree/bin/python"
    _install(ROOT, python)
    return python


def _install(source: Path, python: Path) -> None:
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
    install = ["install", "--quiet", "--requirement", "requirements/run.txt", "--editable", "."]
    subprocess.run([str(python), "-m", "pip", *install], cwd=source, check=True)
