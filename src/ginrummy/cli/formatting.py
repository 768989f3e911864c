"""Terms and scores as commands print them."""

from collections.abc import Sequence

from ginrummy.cli.output import print_line, print_table
from ginrummy.money.ledger import pounds
from ginrummy.rules import Terms
from ginrummy.rules.score_pad import ScorePad

SEAT_NAMES = ("Seat 0", "Seat 1")

_END_VERBS = {"resign": "resigned", "forfeit": "forfeited"}
_STOPS = {"time": "Time ran out.", "closed": "The table was closed, so nobody wins."}


def pluralize(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def format_terms(terms: Terms) -> str:
    return f"{terms.variant.capitalize()}, {format_game(terms)}"


def format_game(terms: Terms) -> str:
    words = str(terms.game_type.label)
    if terms.game_type.has_target:
        words += f" to {terms.target:,}"
    if terms.buy_in:
        return f"{words}, {pounds(terms.stake)} a point, buy-in {pounds(terms.buy_in)}"
    return f"{words}, stake {pounds(terms.stake)}" if terms.stake else words


def _print_columns(pad: ScorePad, names: Sequence[str]) -> None:
    """Each game's lines, side by side. A series that a player ended earns no bonuses."""
    headings = [f"Game {number}" for number in range(1, len(pad.columns) + 1)]
    rows = [
        (line.label, *("{:,}–{:,}".format(*each.lines[place].points) for each in pad.columns))
        for place, line in enumerate(pad.columns[0].lines[: 1 if pad.end else None])
    ]
    print_table(("–".join(names), *headings), rows, right=range(1, len(headings) + 1))


def print_score(pad: ScorePad, names: Sequence[str] = SEAT_NAMES) -> None:
    """The score so far, or once the game is over, each part of the totals and who takes what."""
    result = pad.result
    if pad.columns:
        _print_columns(pad, names)
    if result is None:
        standing = f" {names[0]} has {pad.score[0]:,}, and {names[1]} has {pad.score[1]:,}."
        print_line("The game is not over." + ("" if pad.columns else standing))
        return
    rows: list[Sequence[object]] = [(line.label, *line.points) for line in pad.lines]
    if len(rows) > 1:
        rows.append(("Total", *result.totals))
    if pad.terms.stake:
        rows.append(("Leaves with", *map(pounds, result.payout)))
    print_table(("", *names), rows, right=(1, 2))
    sentences = ["The game is a tie." if result.winner is None else f"{names[result.winner]} wins."]
    if pad.end and pad.end.loser is not None:
        sentences.insert(0, f"{names[pad.end.loser]} {_END_VERBS[pad.end.reason]}.")
    elif pad.end and pad.end.reason in _STOPS:
        sentences = [_STOPS[pad.end.reason], *([] if pad.was_closed else sentences)]
    if pad.terms.stake:
        sentences.append(f"The rake is {pounds(result.rake)}, at {pad.rake_percent}%.")
    print_line(" ".join(sentences), "bold")
