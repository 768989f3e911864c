"""What every command shares: standard input, colour, and ending without a traceback."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

import ginrummy
from ginrummy.cli.inputs import MAX_LINE_LENGTH


def start(*arguments, **environment):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(
        [sys.executable, "-m", "ginrummy", *arguments],
        env=os.environ | environment,
        # A test run in the background hands its children an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


def ask(process, line):
    process.stdin.write(line)
    process.stdin.flush()
    return process.stdout.readline()


def test_version_and_help(run):
    assert run("--version")[:2] == (0, f"ginrummy {version('ginrummy')}\n")
    assert ginrummy.__version__ == version("ginrummy")
    assert "  solve " in run("--help").out
    assert "Did you mean 'solve'" in run("slove").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_standard_input_is_read_however_a_shell_sends_it(run, encoding):
    solved = run("solve", "-", "--json", stdin="7♥\r\n\r\n  KD \rAC".encode(encoding)).json
    assert [each["deadwood"] for each in solved] == [7, 10, 1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"7X", "Line 3: “7X” has no such suit"),
        (b"7\xff", "Line 3 is not text"),
        (b" " * (MAX_LINE_LENGTH + 1), "Line 3 is over the limit of 65,536 characters"),
    ],
    ids=["bad card", "bad byte", "too long"],
)
def test_a_bad_line_stops_the_command_after_the_answers_before_it(run, line, cause):
    status, out, err = run("solve", "-", "--json", stdin=b"7H\n\n" + line + b"\nKD\n")
    assert (status, len(out.splitlines())) == (2, 1)
    assert err.startswith(cause)


def test_bad_json_in_a_piped_record_keeps_its_line_number(run):
    assert "line 4" in run("replay", "-", stdin='\n{\n\n "format": oops}').err


@pytest.mark.parametrize("command", ["replay", "verify"])
@pytest.mark.parametrize(
    ("piped", "cause"),
    [
        ("\r\n", "Standard input is empty"),
        ("[\n{}\n]", "A record must be a JSON object"),
        ("\n{oops}", "Line 2: Not valid JSON at column 2"),
    ],
)
def test_a_pipe_that_holds_no_record_is_refused(run, command, piped, cause):
    status, _, err = run(command, "-", stdin=piped)
    assert status == 2
    assert err.startswith(cause)


@pytest.mark.parametrize("command", ["solve", "score", "tally"])
def test_an_empty_pipe_is_refused(run, command):
    status, out, err = run(command, "-", stdin="")
    assert (status, out) == (2, "")
    assert err.startswith("Standard input is empty")


def test_red_suits_are_red_on_a_terminal(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "\x1b[1;31m10♥\x1b[0m \x1b[1m7♠\x1b[0m" in run("solve", "TH 7S").out


def test_a_plain_terminal_gets_letters_each_line_at_once_and_a_quiet_ctrl_c():
    with start("solve", "-", PYTHONIOENCODING="ascii") as process:
        assert ask(process, b"9h 10h jh\n") == b"Melds     9H 10H JH\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, b"")


def test_a_closed_pipe_ends_the_command_quietly():
    with start("solve", "-", "--json") as process:
        assert b'"deadwood": 7' in ask(process, b"7H\n")
        process.stdout.close()
        process.stdin.write(b"7H\n")
        process.stdin.flush()
        assert (process.wait(60), process.stderr.read()) == (1, b"")


@pytest.mark.parametrize(
    ("arguments", "unused"), [(["--help"], {"rich", "babel"}), (["tally", "0:100"], set())]
)
def test_help_and_tally_load_neither_the_kernels_nor_the_server(arguments, unused):
    """`--help` imports every command's module, so each must import the heavy parts inside its function."""
    with start(*arguments, PYTHONPROFILEIMPORTTIME="1") as process:
        imports = process.communicate()[1].decode()
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert (process.returncode, "typer" in loaded) == (0, True)
    assert not loaded & {"numba", "numpy", "sqlalchemy", "fastapi", *unused}


def test_importing_the_library_loads_no_web_stack_and_no_command_line():
    script = "import sys; from ginrummy import *; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "ginrummy.bots" in loaded
    assert not loaded & {
        "fastapi",
        "starlette",
        "uvicorn",
        "pydantic",
        "sqlalchemy",
        "jinja2",
        "typer",
        "torch",
    }
