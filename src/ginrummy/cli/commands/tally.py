"""`ginrummy tally`: a score pad."""

import re
import unicodedata
from typing import Annotated

import typer

from ginrummy.cli import options
from ginrummy.cli.formatting import format_game, print_score
from ginrummy.cli.inputs import answers
from ginrummy.cli.output import JsonFlag, print_json, print_line
from ginrummy.errors import MalformedError, quote
from ginrummy.messages import Message
from ginrummy.rules.rake import parse_percent
from ginrummy.rules.score_pad import ScorePad, WinLike, add_wins

_WIN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})(?::(?!doubled$)([a-z_-]+))?(:doubled)?")


def command(
    wins: Annotated[
        list[str],
        typer.Argument(
            help="Deals won, as seat:points, such as 0:45 1:30:undercut 0:124:gin:doubled; "
            "or - to read a game per line."
        ),
    ],
    game: options.GameOption = None,
    target: options.TargetOption = None,
    stake: options.StakeOption = None,
    buy_in: options.BuyInOption = None,
    given_terms: options.TermsOption = "{}",
    rake_percent: Annotated[str | None, typer.Option(help="A rate in place of the default bands.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add up the deals of a game, with its bonuses, stakes and rake."""
    terms = options.read_terms(given_terms, game=game, target=target, stake=stake, buy_in=buy_in)
    percent = None if rake_percent is None else parse_percent("--rake-percent", rake_percent)
    blank = ScorePad.start(terms, percent)
    for pad in answers(wins, lambda text: add_wins(blank, _read_wins(text))):
        if as_json:
            print_json(pad.result.as_json() if pad.result else None)
        else:
            print_line(format_game(terms), "bold")
            print_score(pad)


def _read_wins(text: str) -> list[WinLike]:
    closed_up = re.sub(r" ?: ?", ":", " ".join(unicodedata.normalize("NFKC", text).split()))
    wins: list[WinLike] = []
    for number, word in enumerate(re.findall(r"[^ ,;|\[\]()\"']+", closed_up), 1):
        found = _WIN.fullmatch(word.lower())
        if found is None:
            message = Message("operator.tally.bad-deal", number=number, text=quote(word))
            raise MalformedError("bad-tally", message)
        wins.append((int(found[1]), int(found[2]), found[3] or "knock", bool(found[4])))
    return wins
