"""Positions about taking and knocking. A theme explains the best move, or gives None if it does not apply."""

from ginrummy.cards import symbols
from ginrummy.coach.lessons.scene import HALF_WAY, Scene
from ginrummy.rules import Move, deadwood, solve
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.move import TAKE

_TEMPTING_GAIN = 5
_EARLY = 6
_HIGH_COUNT, _RISKY_COUNT = 8, 5


def _meld_of_open_card(scene: Scene) -> str | None:
    top = scene.view.pile[-1]
    return next((symbols(meld) for meld in solve(scene.view.hand.plus(top)).melds if top in meld), None)


def _gain_from_taking(scene: Scene) -> int:
    hand, top = scene.view.hand, scene.view.pile[-1]
    counts = deadwood_after_discards(hand.plus(top))
    return deadwood(hand) - min(count for card, count in counts.items() if card != top)


def _leaves_a_loose_card(scene: Scene, best: Move) -> bool:
    return best.verb == "draw" and TAKE in scene.view.legal and not _meld_of_open_card(scene)


def take_for_a_meld(scene: Scene, best: Move) -> str | None:
    if best != TAKE or not (meld := _meld_of_open_card(scene)) or _gain_from_taking(scene) < _TEMPTING_GAIN:
        return None
    gain = _gain_from_taking(scene)
    return f"Taking it melds {meld} at once, and can cut your deadwood by {gain}. That is worth showing them."


def leave_a_low_card(scene: Scene, best: Move) -> str | None:
    if not _leaves_a_loose_card(scene, best) or (gain := _gain_from_taking(scene)) < _TEMPTING_GAIN:
        return None
    return (
        f"{scene.view.pile[-1].symbol} would cut your deadwood by {gain}, but it melds nothing. "
        "A card from the stock may make a meld, and shows them nothing."
    )


def leave_half_a_meld(scene: Scene, best: Move) -> str | None:
    if not _leaves_a_loose_card(scene, best):
        return None
    top = scene.view.pile[-1]
    partners = [card for card in scene.loose if card.rank == top.rank]
    if not partners:
        return None
    return (
        f"{top.symbol} would only pair your {partners[0].symbol}. You would spend a turn on half a meld, "
        "and warn them not to throw the third."
    )


def knock_early(scene: Scene, best: Move) -> str | None:
    if best.verb != "knock" or best.card is None or scene.stock_gone > _EARLY:
        return None
    count = deadwood(scene.view.hand.minus(best.card))
    if count < _HIGH_COUNT:
        return None
    return (
        f"Knock with {count}. With {scene.view.stock} cards still in the stock, "
        "they have had little time to shed their high cards."
    )


def play_on_late(scene: Scene, best: Move) -> str | None:
    knocks = [move.card for move in scene.view.legal if move.verb == "knock" and move.card]
    if best.verb != "discard" or not knocks or scene.stock_gone < HALF_WAY:
        return None
    count = min(deadwood(scene.view.hand.minus(card)) for card in knocks)
    if count < _RISKY_COUNT:
        return None
    return (
        f"You could knock with {count}, but {scene.stock_gone} cards of the stock are gone. "
        "They have had time to get low, so a knock risks an undercut."
    )
