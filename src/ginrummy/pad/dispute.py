"""Settling a disputed count from the cards themselves."""

from dataclasses import replace
from typing import NamedTuple

from ginrummy.cards import CardSet
from ginrummy.rules import fields
from ginrummy.rules.counts import Counts, Scored
from ginrummy.rules.layout import HAND_SIZE, knock_layouts, solve
from ginrummy.rules.showdown import Showdown, check_hands, score
from ginrummy.rules.terms import Terms


class Ruling(NamedTuple):
    showdown: Showdown
    counts: Counts
    scored: Scored


def settle_dispute(terms: Terms, known: Counts, knocker: CardSet, defender: CardSet) -> list[Ruling]:
    """A ruling for each way that the knocker may have laid down their melds, the automatic one first.

    `known` says who knocked, and what the upcard was.
    """
    fields.seat_number("knocker", known.knocker)
    check_hands(knocker, defender)
    limit, best = known.knock_limit(terms), solve(knocker)
    known = replace(known, knocker_count=best.deadwood, big_gin=len(knocker) > HAND_SIZE)
    # This refuses a knock in the pad's words. The table's would say to discard instead.
    known.scored(terms)
    rulings = []
    for layout in knock_layouts(knocker, limit) if best.deadwood else [best]:
        shown = score(knocker, defender, melds=layout.melds, knock_limit=limit, house=terms.house)
        counts = replace(known, knocker_count=layout.deadwood, defender_count=shown.defender.deadwood)
        if scored := counts.scored(terms):
            rulings.append(Ruling(shown, counts, scored))
    return rulings
