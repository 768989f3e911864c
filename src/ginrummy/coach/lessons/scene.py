"""What a careful player has noticed by some point in a deal."""

from ginrummy.cards import Card, CardSet
from ginrummy.coach.lessons.draws import draws_in
from ginrummy.rules import View, solve
from ginrummy.rules.deal import FULL_STOCK

HALF_WAY = FULL_STOCK // 2


class Scene:
    """It follows from the view alone. `they_hold` are the opponent's takes, less any thrown again."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.stock_gone = FULL_STOCK - view.stock
        self.loose = solve(view.hand).unmatched
        self.draws = draws_in(self.loose)
        self.they_hold: list[Card] = []
        self.they_threw: list[Card] = []
        self.you_threw: list[Card] = []
        pile = [view.upcard]
        for played in view.moves:
            theirs, card = played.seat != view.seat, played.move.card
            if played.move.verb == "take":
                taken = pile.pop()
                self.they_hold += [taken] if theirs else []
            elif card:
                pile.append(card)
                (self.they_threw if theirs else self.you_threw).append(card)
                self.they_hold = [held for held in self.they_hold if held != card]

    def live_outs(self, draw: CardSet) -> CardSet:
        """The draw's outs that could still be in the stock."""
        seen = (*self.view.hand, *self.view.pile, *self.they_hold)
        return CardSet(out for out in self.draws[draw] if out not in seen)

    def draws_with(self, card: Card) -> list[CardSet]:
        return [draw for draw in self.draws if card in draw]

    def live_draws(self) -> list[CardSet]:
        """Those with every out still to come, the highest first."""
        live = [draw for draw, outs in self.draws.items() if self.live_outs(draw) == outs]
        return sorted(live, key=lambda draw: -draw.value)

    def lone_cards(self) -> list[Card]:
        """The loose cards that are in no pair or near-run, the highest first."""
        return sorted((card for card in self.loose if not self.draws_with(card)), key=lambda card: -card.rank)
