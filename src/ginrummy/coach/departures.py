"""Where the engine's move goes against the classic advice."""

from collections.abc import Iterator

from ginrummy.cards import Card
from ginrummy.coach import advice
from ginrummy.coach.advice import HALF_WAY_STOCK, AdviceNote
from ginrummy.coach.discard_reasons import HIGH_VALUE
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.words import together
from ginrummy.rules.deal import DEAD_STOCK
from ginrummy.rules.terms import GIN_KNOCK_LIMIT

_LOW_VALUE = 4


def advice_would_knock(count: int, stock: int) -> bool:
    """With any count until half-way, then with less and less, down to gin at the end of the stock."""
    return count <= GIN_KNOCK_LIMIT * (stock - DEAD_STOCK) // (HALF_WAY_STOCK - DEAD_STOCK)


def discard_departures(known: Knowledge, thrown: Card) -> Iterator[AdviceNote]:
    """A piece of advice counts as ignored only where some other discard would have followed it."""
    allowed = {move.card for move in known.view.legal}
    others = [card for card in known.loose() if card != thrown and card in allowed]
    free = [card for card in others if not known.collected(card)]
    idle = [card for card in free if not known.live_draws(card)]
    # The advice keeps low cards too, so it would not give up one of those to save a draw.
    spare = [card for card in idle if card.value > _LOW_VALUE]
    if (taken := known.collected(thrown)) and free:
        would = f"hold back {thrown.symbol}, since your opponent took {taken.symbol}"
        yield AdviceNote.against(advice.HOLD_BACK, would)
    if (triangle := known.triangle(thrown)) and spare:
        yield AdviceNote.against(advice.TRIANGLES, f"keep the triangle {together(triangle)}")
    draws = known.live_draws(thrown)
    if draws and spare and known.is_early and thrown.value >= HIGH_VALUE:
        yield AdviceNote.against(advice.SHED_HIGH, f"keep {together(draws[0].cards)} this early")
    highest = max(idle if known.is_early else free, key=lambda card: card.rank, default=None)
    if highest and highest.value > thrown.value:
        yield AdviceNote.against(advice.SHED_HIGH, f"shed the higher {highest.symbol} first")
    open_ended = [draw for draw in draws if not draw.is_pair and len(draw.live) == 2]
    for card in free if open_ended else ():
        spans = {max(draw.cards) - min(draw.cards) for draw in known.live_draws(card)}
        if spans == {2}:
            yield AdviceNote.against(advice.OPEN_ENDS, f"keep the open-ended {together(open_ended[0].cards)}")
