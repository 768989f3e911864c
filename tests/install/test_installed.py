"""Installed outside the checkout, with no Node and no development tools, the room serves a whole game."""

import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest

from tests.install.environments import install
from tests.support.missing import skip_or_fail
from tests.support.serving import Client, play_out

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def built_wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A new repository of the checkout as it stands, so that work not yet committed is tried too."""
    if shutil.which("git") is None:
        skip_or_fail("Installing from a git URL needs git on PATH.")
    repository = folder / "ginrummy.git"
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false"]
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for arguments in (["init", "-q"], ["add", "."], [*author, "commit", "-q", "--no-verify", "-m", "Test"]):
        subprocess.run([*git, *arguments], cwd=ROOT, check=True)
    return f"git+{repository.as_uri()}"


def files_in(package):
    return {
        path.relative_to(package)
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def lend_kernels(package):
    """Numba accepts the checkout's compiled kernels wherever their source is the same, byte for byte."""
    checkout = ROOT / "src/ginrummy"
    for compiled in checkout.rglob("*.nb[ic]"):
        copy = package / compiled.relative_to(checkout)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(compiled, copy)


@contextmanager
def serving(folder):
    """Yields the address that `ginrummy serve` prints. Its PATH holds the new environment alone."""
    programs = folder / "venv/bin"
    settings = {"GINRUMMY_RATES_URL": "off", "GINRUMMY_BOT_PAUSE": "0", "GINRUMMY_RATE_LIMITS": "off"}
    environment = {"PATH": str(programs), "HOME": str(folder), **settings}
    serve = [programs / "ginrummy", "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as room:
        try:
            addresses = (found[0] for line in room.stdout if (found := re.search(r"http://[\d.:]+", line)))
            yield next(addresses)
        finally:
            room.kill()


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_serves_a_playable_game(source, tmp_path):
    packages = install(source(tmp_path), PROJECT, tmp_path)
    assert files_in(packages / "ginrummy") == files_in(ROOT / "src/ginrummy")
    # Both install the same files, so compiling them from nothing is tried only once.
    if source is git_url:
        lend_kernels(packages / "ginrummy")

    with serving(tmp_path) as url, closing(Client(url)) as player:
        table = player.open("bot:club", terms={"game": "first-to-knock"})
        for path in ("/", f"/table/{table['id']}", "/learn", "/lessons"):
            page = player.get(url + path).raise_for_status().text
            parts = set(re.findall(r'"(/static/[^"#]+)', page))
            assert parts
            assert {player.get(url + part).status_code for part in parts} == {httpx.codes.OK}
        assert play_out(table["id"], player)["result"]["winner"] in (0, 1)
    assert list(tmp_path.rglob("*.db")), "The database belongs in the user's data folder."
