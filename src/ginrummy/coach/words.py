"""Counts, cards and moves as the coach says them."""

from collections.abc import Iterable

from ginrummy.cards import Card
from ginrummy.cards.card import RANK_NAMES
from ginrummy.rules import Move, View, deadwood

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(number: int, noun: str) -> str:
    plural = noun + ("es" if noun.endswith("x") else "s")
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun if number == 1 else plural}"


def of_rank(number: int, card: Card) -> str:
    """`two kings`."""
    return counted(number, RANK_NAMES[card.rank])


def together(cards: Iterable[Card]) -> str:
    return " ".join(card.symbol for card in sorted(cards, key=lambda card: card.rank))


def listed(cards: Iterable[Card], joiner: str) -> str:
    return f" {joiner} ".join(card.symbol for card in cards)


def percent(chance: float) -> str:
    """Never 0% or 100%: these are estimates."""
    return f"{min(99, max(1, round(100 * chance)))}%"


def signed(points: float) -> str:
    return f"{round(points, 1) + 0:+.1f}".replace("-", "−")


def sentence(*clauses: str) -> str:
    text = ", and ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."


def action(view: View, move: Move) -> str:
    """The move as an order: `throw K♦`."""
    if move.card is None:
        taking = f"take {view.pile[-1].symbol}" if view.pile else ""
        orders = {"pass": "pass", "draw": "draw from the stock", "take": taking, "big-gin": "declare Big Gin"}
        return orders[move.verb]
    if move.verb == "discard":
        return f"throw {move.card.symbol}"
    return f"{'knock' if deadwood(view.hand.minus(move.card)) else 'go gin'} with {move.card.symbol}"


def gerund(view: View, move: Move) -> str:
    """The move as a thing: `throwing K♦`."""
    verb, space, rest = action(view, move).partition(" ")
    return f"{verb.removesuffix('e')}ing{space}{rest}"
