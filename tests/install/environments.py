"""Virtual environments that hold a package's declared dependencies and nothing else, made offline."""

import os
import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement


def needs(requirements, extras=()):
    """The installed distributions that these requirements bring in, however indirectly."""
    found = {}
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            installed = distribution(each.name)
            found |= {installed.name: installed} | needs(installed.requires or (), each.extras)
    return found


def link(requirements, folder):
    """Borrow this environment's copies, which is far quicker than downloading them again."""
    folder.mkdir(parents=True, exist_ok=True)
    for installed in needs(requirements).values():
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (folder / name).exists():
                (folder / name).symlink_to(installed.locate_file(name))


def install(source, project, folder):
    """`pip install SOURCE` into a new environment. Returns its folder of packages."""
    home, tools = folder / "venv", folder / "build-tools"
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    link(project["project"]["dependencies"], packages)
    link(project["build-system"]["requires"], tools)
    pip = [sys.executable, "-m", "pip", "--isolated", "--python", home / "bin/python", "install"]
    options = ["--quiet", "--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"]
    subprocess.run([*pip, *options, source], env=os.environ | {"PYTHONPATH": str(tools)}, check=True)
    return packages
