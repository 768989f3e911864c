"""Runs the unit tests of the browser's modules, which are the *.test.js files in this folder."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from ginrummy.rules.shuffle import Proof, dealer_by
from tests.support.missing import skip_or_fail

FOLDER = Path(__file__).parent
ROOT = FOLDER.parents[1]


@pytest.mark.parametrize("script", sorted(FOLDER.glob("*.test.js")), ids=lambda path: path.name)
def test_module(script):
    if not (shutil.which("node") and (ROOT / "node_modules/@happy-dom").exists()):
        skip_or_fail("The JavaScript tests need Node.js 20 or newer, from https://nodejs.org, then `npm ci`.")
    # `node --test` would start a second process, which would outlive this one after a time-out.
    ran = subprocess.run(["node", "--test-reporter=tap", script], cwd=ROOT, capture_output=True, text=True)
    if ran.returncode or not re.search(r"^# pass [1-9]", ran.stdout, re.MULTILINE):
        pytest.fail(f"A test failed, or none ran.\n{ran.stdout}{ran.stderr}", pytrace=False)


def test_the_shuffles_that_the_scripts_expect_are_the_servers():
    shuffles = json.loads((FOLDER / "shuffles.json").read_text(encoding="utf-8"))
    assert shuffles
    for expected in shuffles:
        proof = Proof(expected["secret"], tuple(expected["contributions"]))
        assert expected == proof.as_json() | {
            "deck": " ".join(map(str, proof.deck())),
            "cut": [list(map(str, cards)) for cards in proof.cut()],
            "dealer": dealer_by(proof.cut()),
        }
