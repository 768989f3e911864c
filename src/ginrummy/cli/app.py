"""The `ginrummy` program: every module in `commands/` that has a `command` is the command of that name."""

import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from ginrummy.cli import commands
from ginrummy.cli.output import complain, prepare_streams
from ginrummy.errors import GinError

BAD_INPUT = 2
INTERRUPTED = 130


def _show_version(wanted: bool) -> None:
    if wanted:
        print("ginrummy", version("ginrummy"))
        raise typer.Exit


def _program(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A Gin Rummy room and engine. Start with `ginrummy serve`."""


def build_app(wanted: str | None = None) -> typer.Typer:
    """The program. Where `wanted` names a command, the others are not even imported."""
    app = typer.Typer(
        callback=_program,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    modules = {each.name.replace("_", "-"): each.name for each in pkgutil.iter_modules(commands.__path__)}
    if wanted in (*modules, "--version"):
        modules = {name: module for name, module in modules.items() if name == wanted}
    for name, module in modules.items():
        command = getattr(import_module(f"{commands.__name__}.{module}"), "command", None)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        elif command:
            app.command(name)(command)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    try:
        build_app(arguments[0] if arguments else None)(args=arguments, prog_name="ginrummy")
    except GinError as error:
        complain(error.message)
        sys.exit(BAD_INPUT)
    except OSError as error:
        complain(f"{error.filename or 'Input or output failed'}: {error.strerror or error}.")
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
