"""`ginrummy score`: one showdown."""

import re
from typing import Annotated

import typer

from ginrummy.cards import CardSet, parse_hand, symbols
from ginrummy.cli.hands import OUTCOME_NAMES, format_deadwood, format_melds
from ginrummy.cli.inputs import answers
from ginrummy.cli.output import JsonFlag, print_json, print_line, print_table
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules import HouseRules, Showdown, score
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.layout import is_meld

_SEPARATOR = re.compile(r"(?<![a-z])(?:versus|against|vs|v)(?![a-z])\.?", re.IGNORECASE)


def command(
    hands: Annotated[
        list[str],
        typer.Argument(help="“KNOCKER vs DEFENDER”, or - to read a showdown per line."),
    ],
    knock_limit: Annotated[int, typer.Option(help="The most deadwood a knock may leave.")] = GIN_KNOCK_LIMIT,
    gin_bonus: Annotated[int, typer.Option(help="Big Gin scores 6 more.")] = HouseRules.gin_bonus,
    undercut_bonus: Annotated[int, typer.Option(help="For the defender.")] = HouseRules.undercut_bonus,
    doubled: Annotated[bool, typer.Option("--doubled", help="Spades double, and one was turned up.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Score a showdown: melds, lay-offs and points.

    The knocker has ten cards, or eleven for Big Gin. To declare a layout, put / between the knocker's melds,
    with any deadwood last.
    """
    house = HouseRules(gin_bonus=gin_bonus, undercut_bonus=undercut_bonus)
    factor = 2 if doubled else 1
    for showdown in answers(hands, lambda text: _score(text, knock_limit, house)):
        if as_json:
            print_json(showdown.as_json() | {"points": showdown.points * factor})
        else:
            _print_showdown(showdown, factor)


def _score(text: str, knock_limit: int, house: HouseRules) -> Showdown:
    sides = _SEPARATOR.split(text)
    if len(sides) != 2:
        raise MalformedError("bad-showdown", Message("operator.score.two-hands"))
    knocker = _hand(Message("operator.score.knockers-hand"), sides[0])
    defender = _hand(Message("operator.score.defenders-hand"), sides[1])
    return score(knocker, defender, melds=_declared_melds(sides[0]), knock_limit=knock_limit, house=house)


def _hand(place: Message, text: str) -> CardSet:
    try:
        return parse_hand(text)
    except GinError as error:
        raise error.at(place) from None


def _declared_melds(text: str) -> list[CardSet] | None:
    """The melds that the knocker declared with slashes, or None to have the best ones found."""
    place = Message("operator.score.knockers-layout")
    groups = [_hand(place, group) for group in text.split("/") if group.strip()]
    # A slash after every card only separates them.
    if "/" not in text or all(len(group) == 1 for group in groups):
        return None
    while groups and len(groups[-1]) == 1:
        groups.pop()
    return groups if is_meld(groups[-1]) else groups[:-1]


def _print_showdown(showdown: Showdown, factor: int) -> None:
    knocker, defender = showdown.knocker, showdown.defender
    rows = [
        ("Knocker", "Melds", format_melds(knocker.melds)),
        ("", "Deadwood", format_deadwood(knocker)),
        ("Defender", "Melds", format_melds(defender.melds)),
        ("", "Deadwood", format_deadwood(defender)),
    ]
    if showdown.layoffs:
        rows.insert(3, ("", "Lays off", symbols(layoff.card for layoff in showdown.layoffs)))
    print_table(None, rows)
    outcome = OUTCOME_NAMES[showdown.outcome]
    print_line(f"{outcome}: the {showdown.winner} scores {_format_sum(showdown, factor)}.", "bold")


def _format_sum(showdown: Showdown, factor: int) -> str:
    low, high = sorted((showdown.knocker.deadwood, showdown.defender.deadwood))
    words = f"{high} − {low}" if showdown.knocker.deadwood else str(high)
    if showdown.bonus:
        words += f" + {showdown.bonus} bonus"
    if factor > 1:
        words = f"({words}) × {factor}"
    return f"{words} = {showdown.points * factor}"
