"""`ginrummy serve`."""

import sys
from typing import Annotated

import typer

from ginrummy.cli.options import DatabaseOption, SettingsOption


def _announce(own_url: str, shared_url: str | None, organiser_link: str | None) -> None:
    print(f"The room is open at {own_url}")
    if shared_url and shared_url != own_url:
        print(f"On other devices, open {shared_url}")
    if organiser_link:
        print(f"The room has no organiser. To become one, open this link, which works once: {organiser_link}")
    print("Press Ctrl+C to stop it.", flush=True)


def command(
    host: Annotated[
        str | None, typer.Option(help="127.0.0.1 by default; 0.0.0.0 lets other devices in.")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="8000 by default; 0 picks a free one.")
    ] = None,
    database: DatabaseOption = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes to run. Several need PostgreSQL.")
    ] = None,
    settings: SettingsOption = None,
) -> None:
    """Start the room, and print its address."""
    if sys.stderr.isatty():
        print("Starting the room…", file=sys.stderr)
    from ginrummy.settings import load_settings
    from ginrummy.web.server.serve import serve

    serve(load_settings(settings, host=host, port=port, database=database, workers=workers), _announce)
