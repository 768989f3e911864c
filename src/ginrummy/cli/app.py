"""The `ginrummy` program: its list of commands, and how it exits."""

import sys
import traceback
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

import ginrummy
from ginrummy.cli.output import prepare_streams, print_error
from ginrummy.errors import GinError
from ginrummy.messages import Message

BAD_INPUT = 2
INTERRUPTED = 130

# Each command's module in `commands/`, and its function there.
_COMMANDS = {
    "arena": "arena:command",
    "audit": "database:audit",
    "backup": "database:backup",
    "ban": "players:ban",
    "bot": "bot:command",
    "credit": "players:credit",
    "dataset": "dataset:command",
    "debit": "players:debit",
    "import-members": "import_members:command",
    "names": "oversight:names",
    "organiser": "players:organiser",
    "play": "play:command",
    "replay": "replay:command",
    "reset-password": "players:reset_password",
    "restore": "database:restore",
    "review": "review:command",
    "score": "score:command",
    "serve": "serve:command",
    "solve": "solve:command",
    "suspicious-wins": "oversight:suspicious_wins",
    "tally": "tally:command",
    "unban": "players:unban",
    "verify": "verify:command",
}


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """Typer takes any EOFError for Ctrl+D at a prompt, and would print only "Aborted!"."""
        try:
            return super().invoke(ctx)
        except EOFError as error:
            *_, (frame, _) = traceback.walk_tb(error.__traceback__)
            cause = str(error) or type(error).__name__
            message = Message("operator.ended-early", reader=frame.f_globals["__name__"], cause=cause)
            raise GinError("ended-early", message) from None


def _show_version(wanted: bool) -> None:
    if wanted:
        print("ginrummy", ginrummy.__version__)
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
        cls=_Commands,
        callback=_program,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )
    needs_all = wanted not in (*_COMMANDS, "--version")
    for name, function in _COMMANDS.items():
        if needs_all or name == wanted:
            app.command(name)(resolve_name(f"ginrummy.cli.commands.{function}"))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command, and exit with its status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    prepare_streams()
    try:
        build_app(arguments[0] if arguments else None)(args=arguments, prog_name="ginrummy")
    except GinError as error:
        print_error(error.message)
        sys.exit(BAD_INPUT)
    except OSError as error:
        cause = str(error.strerror or error)
        if error.filename:
            print_error(Message("operator.file-failed", file=str(error.filename), cause=cause))
        else:
            print_error(Message("operator.io-failed", cause=cause))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
