import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ginrummy.bots.arena import play_match

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.slow
def test_the_example_learns_and_its_bot_plays_as_an_object_and_as_a_program(tmp_path):
    for name in ("learner.py", "train.py"):
        shutil.copy(EXAMPLES / name, tmp_path)
    train = [sys.executable, tmp_path / "train.py", "--updates", "30", "--games", "4"]
    printed = subprocess.run(train, stdout=subprocess.PIPE, text=True, check=True).stdout
    first, *_, last = map(float, re.findall(r"(\S+) points a deal", printed))
    assert first < -40
    assert last > -20
    assert re.search(r"Won \S+% against simple", printed)
    program = "cmd:" + shlex.join([sys.executable, str(tmp_path / "learner.py")])
    assert play_match(program, "simple", games=2, seed=1).forfeits == [0, 0]
