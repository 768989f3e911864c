"""What macOS and Windows need, as far as it can be shown anywhere."""

import pytest

from ginrummy.bots.arena.external_bots import split_command
from ginrummy.store.db.opening import open_engine


def test_commits_are_flushed_to_the_medium(sqlite_url):
    engine = open_engine(sqlite_url)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


@pytest.mark.parametrize(
    ("command", "windows", "words"),
    [
        (r'"C:\My Bots\python.exe" bot.py', True, [r"C:\My Bots\python.exe", "bot.py"]),
        (r"""py C:\O'Neil\#1.py --name="A B" "" """, True, ["py", r"C:\O'Neil\#1.py", "--name=A B", ""]),
        (r"python 'my bot.py' a\ b #1", False, ["python", "my bot.py", "a b", "#1"]),
    ],
)
def test_a_bots_command_loses_its_quotes(command, windows, words):
    assert split_command(command, windows=windows) == words
