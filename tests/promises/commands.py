"""The commands' surface, read from their help and their `--json` output, and the settings' names."""

import io
import json
import re
import runpy
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from ginrummy.settings import load_settings
from tests.fixtures import FOLDER, kept_room
from tests.promises.comparing import shape_of


def run(*arguments):
    """The exit status, output and errors of `python -m ginrummy`, run in this process."""
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    status = 0
    with (
        patch.object(sys, "argv", ["ginrummy", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            runpy.run_module("ginrummy", run_name="__main__")
        except SystemExit as stop:
            status = stop.code
    return status, out.buffer.getvalue().decode(), err.buffer.getvalue().decode()


def run_json(*arguments, status=0):
    ended, out, err = run(*arguments, "--json")
    assert ended == status, f"ginrummy {arguments}: {out}{err}"
    return [json.loads(line) for line in out.splitlines()]


def entries(help_text, heading):
    """Each entry under a heading of the help, as its first column and the rest."""
    section = help_text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
    for entry in re.split(r"^  (?=\S)", section, flags=re.MULTILINE)[1:]:
        name, _, rest = entry.partition("  ")
        yield name.strip(), " ".join(rest.split())


def help_facts(help_text):
    for position, (name, about) in enumerate(entries(help_text, "Arguments")):
        subject = f"argument {position}"
        yield f"takes {subject}"
        yield from [f"repeats {subject}"] if "..." in name else []
        yield from demands(subject, about)
    for name, about in entries(help_text, "Options"):
        flags = re.findall(r"(?<![^\s/])--?[\w-]+", name)
        for flag in flags:
            yield f"takes {flag} {'alone' if name.endswith(flags[-1]) else 'with a value'}"
        yield from demands(max(flags, key=len), about)


def demands(subject, about):
    if re.search(r"[\[ ]required\]$", about):
        yield f"requires {subject}"
    if default := re.search(r"\[default: ([^\];]*)", about):
        yield f"defaults {subject} to {default[1]}"


def json_examples(folder):
    """For each command that takes `--json`, what it prints. The room's commands work in `folder`."""
    record = FOLDER / "0.1.0" / "record.json"
    whole = json.loads(record.read_text())
    unfair, short = folder / "unfair.json", folder / "short.json"
    whole["deals"][0]["proof"]["secret"] = "0" * 64
    unfair.write_text(json.dumps(whole))
    # The first deal's opening moves hold mistakes, and take little time to review.
    opening = whole["deals"][0] | {"moves": whole["deals"][0]["moves"][:14]}
    short.write_text(json.dumps({"format": 1, "terms": whole["terms"], "deals": [opening]}))
    room = ("--database", f"sqlite:///{folder / 'room.db'}")
    arena = ("--games", 4, "--seed", 1, "--target", 30, "--workers", 1)
    examples = [
        ("solve", "7s 7h 7d 7c 8c 9c ad 2d 3d 4s"),
        ("score", "4S 5S 6S / 4H 5H 6H / 4D 5D 6D / 3C vs 7S 7H JC QC KC TD JD QD KD 2D"),
        ("tally", "0:45 1:52", "--game", "money", "--target", 50, "--stake", 5, "--buy-in", 1000),
        ("replay", record),
        ("verify", record),
        ("review", short),
        ("arena", "simple", "simple", *arena),
        ("arena", "simple", "simple", *arena, "--game", "money", "--stake", 5, "--buy-in", 500),
        ("arena", "simple", "cmd:echo nonsense", *arena),
        ("restore", kept_room(folder / "kept.db"), *room),
        ("audit", *room),
        ("backup", folder / "backup.db", *room),
        ("credit", "North", 5, "--reason", "A prize", *room),
        ("debit", "North", 5, "--reason", "A fine", *room),
        ("reset-password", "North", *room),
        ("ban", "North", *room),
        ("unban", "North", *room),
    ]
    printed = {}
    for example in examples:
        printed.setdefault(example[0], []).extend(run_json(*example))
    printed["verify"] += run_json("verify", unfair, status=1)
    return printed


def command_surface():
    program = run("--help")[1]
    surface = {"ginrummy": [*help_facts(program)]}
    for name, _ in entries(program, "Commands"):
        surface[f"ginrummy {name}"] = [*help_facts(run(name, "--help")[1])]
    return surface


def output_surface(folder):
    return {f"ginrummy {name} --json": shape_of(lines) for name, lines in json_examples(folder).items()}


def settings_surface():
    return {"settings": sorted(type(load_settings()).model_fields)}
