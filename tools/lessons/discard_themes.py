"""Positions about which card to throw. Each theme explains that card, or gives None if it does not apply.

A theme declines where the hand raises a question that its words would not answer, such as a high, lone card
that is kept for some other reason.
"""

from collections.abc import Callable
from itertools import combinations

from ginrummy.cards import Card, CardSet, symbols
from ginrummy.coach.lessons.draws import outs
from ginrummy.coach.lessons.scene import HALF_WAY, Scene

_MIDDLING, _HIGH = 6, 9
_EARLY = 6


def _is_pair(draw: CardSet) -> bool:
    return len({card.rank for card in draw}) == 1


def _same_rank(first: Card, second: Card) -> bool:
    return first.rank == second.rank


def _next_in_suit(first: Card, second: Card) -> bool:
    return abs(first - second) == 1


def _near(card: Card, others: list[Card]) -> bool:
    return any(_same_rank(card, other) or _next_in_suit(card, other) for other in others)


def _either(cards: CardSet) -> str:
    return " or ".join(card.symbol for card in cards)


def _rivals(scene: Scene, thrown: Card) -> list[Card]:
    """None for a low card: throwing one has some other reason than safety, which the theme would not give."""
    return [card for card in scene.lone_cards() if card != thrown and card.value >= thrown.value >= _MIDDLING]


def _keeps_a_higher_lone_card(scene: Scene, thrown: Card) -> bool:
    return any(card.value >= thrown.value for card in scene.lone_cards() if card != thrown)


def _held_back(scene: Scene, thrown: Card, fits: Callable[[Card, Card], bool], meld: str) -> str | None:
    feeds = [(card, took) for card in _rivals(scene, thrown) for took in scene.they_hold if fits(card, took)]
    if not feeds or _near(thrown, scene.they_hold):
        return None
    kept, took = feeds[0]
    return (
        f"They took {took.symbol}, so your {kept.symbol} may fit their {meld}. Hold it back. "
        f"{thrown.symbol} is neither the rank nor a neighbour of anything that they have shown."
    )


def hold_their_rank(scene: Scene, thrown: Card) -> str | None:
    return _held_back(scene, thrown, _same_rank, "set")


def hold_their_neighbour(scene: Scene, thrown: Card) -> str | None:
    return _held_back(scene, thrown, _next_in_suit, "run")


def follow_their_discard(scene: Scene, thrown: Card) -> str | None:
    alike = [card for card in scene.they_threw if _same_rank(card, thrown)]
    unknown = [card for card in _rivals(scene, thrown) if not _near(card, scene.they_threw + scene.they_hold)]
    if not alike or not unknown:
        return None
    return (
        f"They threw {symbols(alike)}, so they are unlikely to want {thrown.symbol}. "
        f"Nothing that they have thrown says the same of {unknown[0].symbol}."
    )


def _dead_draw(scene: Scene, thrown: Card) -> tuple[CardSet, str] | None:
    """The thrown card's only draw, if it has no out left, and words for a live one that is kept instead."""
    own = scene.draws_with(thrown)
    live = [draw for draw in scene.live_draws() if max(card.value for card in draw) >= thrown.value]
    if len(own) != 1 or scene.live_outs(own[0]) or not live or _keeps_a_higher_lone_card(scene, thrown):
        return None
    return own[0], f"{symbols(live[0])} can still meld with {_either(scene.draws[live[0]])}."


def break_a_dead_pair(scene: Scene, thrown: Card) -> str | None:
    found = _dead_draw(scene, thrown)
    if not found or not _is_pair(found[0]) or not scene.draws[found[0]] <= set(scene.view.pile):
        return None
    buried = symbols(scene.draws[found[0]])
    return f"The pair {symbols(found[0])} is dead: {buried} are both in the open pile. {found[1]}"


def break_a_buried_run(scene: Scene, thrown: Card) -> str | None:
    found = _dead_draw(scene, thrown)
    if not found or _is_pair(found[0]) or not scene.draws[found[0]] <= set(scene.view.pile):
        return None
    return f"{symbols(found[0])} needs {_either(scene.draws[found[0]])}, buried in the open pile. {found[1]}"


def break_a_blocked_draw(scene: Scene, thrown: Card) -> str | None:
    found = _dead_draw(scene, thrown)
    if not found or not (held := [out for out in scene.draws[found[0]] if out in scene.they_hold]):
        return None
    return f"They took {symbols(held)}, and {symbols(found[0])} has no out left in the stock. {found[1]}"


def shed_the_highest(scene: Scene, thrown: Card) -> str | None:
    lone = scene.lone_cards()
    if len(lone) < 2 or thrown != lone[0] or thrown.value < _HIGH or lone[-1].value > 3:
        return None
    return (
        f"{thrown.symbol} is in no pair or near-run, and counts {thrown.value} against you. "
        f"{lone[-1].symbol} fits nothing either, but counts only {lone[-1].value}."
    )


def keep_a_high_draw(scene: Scene, thrown: Card) -> str | None:
    high = [
        draw for draw in scene.live_draws() if min(card.value for card in draw) > max(thrown.value, _HIGH)
    ]
    if not high or scene.stock_gone > _EARLY or thrown not in scene.lone_cards()[:1]:
        return None
    return (
        f"It is early, and they are shedding high cards too. Keep {symbols(high[0])} in the hope of "
        f"{_either(scene.draws[high[0]])}, and throw the lone {thrown.symbol}."
    )


def drop_a_high_draw(scene: Scene, thrown: Card) -> str | None:
    high = [draw for draw in scene.draws_with(thrown) if draw.value >= 2 * _HIGH and scene.live_outs(draw)]
    if not high or scene.stock_gone < HALF_WAY or not scene.lone_cards():
        return None
    if any(card.value >= _HIGH for card in scene.loose - high[0]):
        return None
    return (
        f"{symbols(high[0])} could still meld, but {scene.stock_gone} cards of the stock are gone. "
        f"If they knock now, those two cost you {high[0].value}. It is time to let them go."
    )


def keep_a_triangle(scene: Scene, thrown: Card) -> str | None:
    if _keeps_a_higher_lone_card(scene, thrown):
        return None
    for first, second in combinations(scene.live_draws(), 2):
        three = CardSet((*first, *second))
        is_triangle = len(three) == 3 and _is_pair(first) != _is_pair(second) and len(outs(three)) == 4
        if is_triangle and thrown not in three and max(card.value for card in three) > thrown.value:
            return (
                f"{symbols(three)} is a triangle, with four outs: {symbols(outs(three))}. "
                f"That is worth more than the pips that you would save, so {thrown.symbol} goes."
            )
    return None


def keep_the_open_ends(scene: Scene, thrown: Card) -> str | None:
    runs = [draw for draw in scene.live_draws() if not _is_pair(draw)]
    own = scene.draws_with(thrown)
    if len(own) != 1 or own[0] not in runs or max(own[0]) - min(own[0]) != 2:
        return None
    if _keeps_a_higher_lone_card(scene, thrown):
        return None
    for draw in runs:
        if len(scene.draws[draw]) == 2 and max(draw).value >= thrown.value and draw.isdisjoint(own[0]):
            return (
                f"{symbols(own[0])} has one out, {_either(scene.draws[own[0]])}. "
                f"{symbols(draw)} has two, {_either(scene.draws[draw])}. Break up the inside draw."
            )
    return None
