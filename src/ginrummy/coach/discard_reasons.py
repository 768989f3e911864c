"""True things to say for one discard against another, the most telling first."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ginrummy.bots.insight import read_hand
from ginrummy.cards import Card, CardSet
from ginrummy.coach.knowledge import Knowledge, are_kin
from ginrummy.coach.words import counted, listed, of_rank, percent, together
from ginrummy.rules import deadwood, solve

HIGH_VALUE = 8

_TELLING_RISK, _TELLING_PIPS = 0.08, 4


class Remark(NamedTuple):
    """A clause, and the kind of mistake that ignoring it would be."""

    kind: str
    text: str


def discard_remarks(known: Knowledge, best: Card, rival: Card | None) -> list[Remark]:
    """Never empty. In each clause, "it" is the best discard."""
    risks = read_hand(known.view).helps
    is_safer = rival is None or risks[best] <= risks[rival]
    remarks = [*(_against(known, best, rival) if rival else ()), *_dead_draws(known, best)]
    safety, height = [*(_safety(known, best) if is_safer else ())], [*_height(known, best, rival)]
    if rival and risks[rival] - risks[best] >= _TELLING_RISK:
        odds = f"about {percent(risks[best])} against {percent(risks[rival])} for {rival.symbol}"
        safety.append(Remark("risky-discard", f"the chance that it melds for your opponent is {odds}"))
    is_much_higher = rival is not None and best.value - rival.value >= _TELLING_PIPS
    remarks += height + safety if is_much_higher else safety + height
    kept = known.view.hand.minus(best)
    left = f"that leaves {deadwood(kept)} deadwood with {counted(len(known.outs(kept)), 'live out')}"
    return [*remarks, Remark("weaker-hand", left)]


def _height(known: Knowledge, best: Card, rival: Card | None) -> Iterator[Remark]:
    loose = known.loose()
    if best not in loose or (rival and rival.value >= best.value):
        return
    as_high = [card for card in loose if card.value >= best.value]
    if all(card.value == best.value for card in as_high):
        which = "your highest loose card" if len(as_high) == 1 else "one of your highest loose cards"
        yield Remark("kept-high", f"it is {which}")
    elif rival:
        yield Remark("kept-high", f"it counts {best.value} where {rival.symbol} counts {rival.value}")


def _against(known: Knowledge, best: Card, rival: Card) -> Iterator[Remark]:
    hand = known.view.hand
    left, rival_left = deadwood(hand.minus(best)), deadwood(hand.minus(rival))
    meld = next((meld for meld in solve(hand).melds if rival in meld), None)
    if meld and rival_left > left:
        yield Remark("broke-meld", f"{rival.symbol} belongs to your meld {together(meld)}")
        yield Remark("broke-meld", f"throwing {rival.symbol} leaves {rival_left} deadwood instead of {left}")
    if (taken := known.collected(rival)) and not known.collected(best):
        yield Remark("fed-opponent", f"{rival.symbol} is risky since your opponent took {taken.symbol}")
    outs, rival_outs = (len(known.outs(hand.minus(card))) for card in (best, rival))
    if outs > rival_outs:
        yield from islice(_shapes_kept(known, best, rival), 1)
        fewer = f"throwing {rival.symbol} keeps {rival_outs or 'none'}"
        yield Remark("weaker-hand", f"you keep {outs} live out{'s' * (outs != 1)} where {fewer}")


def _shapes_kept(known: Knowledge, best: Card, rival: Card) -> Iterator[Remark]:
    if (triangle := known.triangle(rival)) and best not in triangle:
        yield Remark("broke-triangle", f"{together(triangle)} is a triangle worth keeping")
    kept = [draw for draw in known.live_draws(rival) if best not in draw.cards]
    inside = [draw for draw in known.live_draws(best) if max(draw.cards) - min(draw.cards) == 2]
    for draw in kept:
        if inside and not draw.is_pair and len(draw.live) == 2:
            both_ends = f"{together(draw.cards)} can use {listed(draw.live, 'or')}"
            one_gap = f"{together(inside[0].cards)} needs {together(inside[0].needs)}"
            yield Remark("inside-draw", f"{both_ends} while {one_gap}")
    for draw in kept:
        kind = "split-high-pair" if known.is_early and rival.value >= HIGH_VALUE else "weaker-hand"
        yield Remark(kind, f"{together(draw.cards)} can still meld with {listed(draw.live, 'or')}")


def _dead_draws(known: Knowledge, card: Card) -> Iterator[Remark]:
    if known.live_draws(card):
        return
    for draw in known.draws():
        if card in draw.cards and not draw.needs & known.view.hand:
            gone, held = CardSet(draw.needs & known.gone), CardSet(draw.needs & known.theirs)
            causes = [f"{listed(gone, 'and')} {'is' if len(gone) == 1 else 'are'} gone"] if gone else []
            causes += [f"your opponent holds {listed(held, 'and')}"] if held else []
            kind = "dead-pair" if draw.is_pair else "dead-run"
            yield Remark(kind, f"{together(draw.cards)} is going nowhere since {' and '.join(causes)}")
            return


def _safety(known: Knowledge, card: Card) -> Iterator[Remark]:
    if known.collected(card):
        return
    if (gone := sum(other.rank == card.rank for other in known.gone)) >= 2:
        yield Remark("risky-discard", f"{of_rank(gone, card)} are gone")
    for verb, refused in (("threw", known.thrown), ("passed", known.passed)):
        if kin := [other for other in refused if are_kin(card, other)]:
            yield Remark("risky-discard", f"it is safer since your opponent {verb} {listed(kin[:2], 'and')}")
            return
