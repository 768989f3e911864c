"""Views and moves as the numbers that a policy learns on. docs/environments.md lays them out."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ginrummy.cards import PACK
from ginrummy.rules import Move, View, move
from ginrummy.rules.deal import FULL_STOCK
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT

ACTIONS: tuple[Move, ...] = (
    *(move.PASS, move.DRAW, move.TAKE, move.BIG_GIN),
    *(move.DISCARDS[card] for card in PACK),
    *(move.KNOCKS[card] for card in PACK),
)
ACTION_NUMBERS = {each.text: number for number, each in enumerate(ACTIONS)}

_CARD_BITS = np.array(PACK)
_PLANES, _NUMBERS = 9, 8
_MAX_DEALS_WON = 20

OBSERVATION_SIZE = _PLANES * len(PACK) + _NUMBERS


def encode(view: View | Mapping[str, Any]) -> dict[str, NDArray[Any]]:
    """A view, or its JSON, as the environments show it: an `observation` and an `action_mask`."""
    if not isinstance(view, View):
        view = View.from_json(view)
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[[ACTION_NUMBERS[each.plain.text] for each in view.legal]] = 1
    return {"observation": _observation(view), "action_mask": mask}


def _observation(view: View) -> NDArray[np.float32]:
    """Nine sets of cards, then eight numbers. Of each pair, the viewer's comes first."""
    shown, thrown, passed = [0, 0], [0, 0], [0, 0]
    top = 1 << view.upcard if view.upcard else 0
    for played in view.moves:
        side, verb, card = played.seat ^ view.seat, played.move.verb, played.move.card
        if verb == "discard" and card:
            top = 1 << card
            thrown[side] |= top
            shown[side] &= ~top
        elif verb == "take":
            shown[side] |= top
            top = 0
        elif verb in ("draw", "pass"):
            passed[side] |= top
    pile = sum(1 << card for card in view.pile)
    masks = np.array([view.hand.mask, top, pile, *shown, *thrown, *passed], np.uint64)
    own, other, terms = view.seat, 1 - view.seat, view.terms
    observation = np.empty(OBSERVATION_SIZE, np.float32)
    observation[:-_NUMBERS] = (masks[:, None].astype(np.int64) >> _CARD_BITS & 1).ravel()
    observation[-_NUMBERS:] = (
        view.stock / FULL_STOCK,
        view.knock_limit / GIN_KNOCK_LIMIT,
        view.dealer == own,
        terms.is_doubled(view.upcard),
        *(min(1, view.score[seat] / terms.target) for seat in (own, other)),
        *(min(1, view.deals_won[seat] / _MAX_DEALS_WON) for seat in (own, other)),
    )
    return observation
