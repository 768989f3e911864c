"""Where `ginrummy dataset` gets its games: from bots, or from records."""

from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from threading import Event
from unicodedata import normalize

from ginrummy.bots.arena.batches import referee_games
from ginrummy.bots.arena.match import check_games, check_player, check_timeout, player_name
from ginrummy.bots.builtin import as_int64
from ginrummy.bots.dataset import NamedGame
from ginrummy.cli.inputs import STANDARD_INPUT, record_answers
from ginrummy.cli.matches import forfeit_reporter
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.records import replay
from ginrummy.rules import Terms
from ginrummy.rules.units import Json


def played_games(
    bots: tuple[str, str], games: int, terms: Terms, seed: int, timeout: float
) -> Generator[NamedGame, None, None]:
    """The games that `arena` plays with this seed, one at a time."""
    players, report = [check_player(each) for each in bots], forfeit_reporter(bots)
    check_timeout(timeout)
    names = [_storable(player_name(each)) for each in players]
    with closing(
        referee_games(players, terms, as_int64(seed), range(check_games(games)), timeout, Event())
    ) as played:
        for number, game, forfeit in played:
            if forfeit:
                report(forfeit)
            yield game, names[:: -1 if number & 1 else 1], None


def recorded_games(paths: list[str]) -> Generator[NamedGame, None, None]:
    """Each path is a record, a folder of them, or standard input."""
    for file in _files(paths):
        source = None if file == STANDARD_INPUT else _storable(file)
        try:
            for game, names in record_answers(file, lambda record: (replay(record), _names(record))):
                yield game, names, source
        except GinError as error:
            # A file that cannot be opened is named already.
            raise error if source is None or error.code == "bad-file" else error.at(source) from None


def _files(paths: list[str]) -> Iterator[str]:
    """A folder stands for the JSON files in it and below it, in order. Hidden ones are left out."""
    for path in paths:
        if path in (STANDARD_INPUT, "") or not Path(path).is_dir():
            yield path
        elif (first := next(found := _records_in(Path(path)), None)) is None:
            raise MalformedError("no-input", Message("operator.dataset.empty-folder", folder=path))
        else:
            yield first
            yield from found


def _records_in(folder: Path) -> Iterator[str]:
    for name in sorted(each.name for each in folder.iterdir() if not each.name.startswith(".")):
        path = folder / name
        if path.is_dir():
            yield from () if path.is_symlink() else _records_in(path)
        elif path.suffix.lower() == ".json":
            yield str(path)


def _names(record: Json) -> list[str | None]:
    names = record.get("names")
    if not isinstance(names, list) or len(names) != 2:
        return [None, None]
    return [_tidy(name) if isinstance(name, str) else None for name in names]


def _tidy(name: str) -> str:
    """One player's rows group together, however an editor saved the accents and spaces."""
    return _storable(normalize("NFC", " ".join(name.split())))


def _storable(text: str) -> str:
    """Parquet's text is UTF-8, which has no lone surrogates. JSON and file names can hold them."""
    return text.encode(errors="replace").decode()
