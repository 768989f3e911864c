"""Options shared by the commands that work on a room."""

from pathlib import Path
from typing import Annotated

import typer

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="sqlite:///path or postgresql://…; by default, a file in your data folder."
    ),
]
SettingsOption = Annotated[Path | None, typer.Option(metavar="FILE", help="The room's TOML settings file.")]
