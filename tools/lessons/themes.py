"""What a lesson's position can show. Each theme explains the best move, or gives None if it does not apply.

A theme also gives None where the hand raises a question that its words would not answer, such as a high, lone
card that is kept for some other reason.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import combinations
from typing import TypeAlias

from ginrummy.cards import Card, CardSet
from ginrummy.coach.knowledge import Draw, Knowledge, are_related, completing_cards, next_in_suit, same_rank
from ginrummy.coach.wording import by_rank
from ginrummy.messages import Message
from ginrummy.rules import Move, deadwood, solve
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.move import TAKE

Theme: TypeAlias = Callable[[Knowledge, Move], Message | None]

_MAX_LOW_VALUE, _MIN_MIDDLE_VALUE, _MIN_HIGH_VALUE = 3, 6, 9
# The opening of a deal lasts until this many cards have been drawn from the stock.
_OPENING_DRAWS = 6
# A cut in deadwood that would tempt a player to take the open card.
_TEMPTING_GAIN = 5
_HIGH_KNOCK, _RISKY_KNOCK = 8, 5


def _meld_of_open_card(known: Knowledge) -> CardSet | None:
    top = known.view.pile[-1]
    return next((meld for meld in solve(known.view.hand.plus(top)).melds if top in meld), None)


def _gain_from_taking(known: Knowledge) -> int:
    hand, top = known.view.hand, known.view.pile[-1]
    counts = deadwood_after_discards(hand.plus(top))
    return deadwood(hand) - min(count for card, count in counts.items() if card != top)


def _leaves_a_loose_card(known: Knowledge, best: Move) -> bool:
    return best.verb == "draw" and TAKE in known.view.legal and not _meld_of_open_card(known)


def take_for_a_meld(known: Knowledge, best: Move) -> Message | None:
    if best != TAKE or not (meld := _meld_of_open_card(known)):
        return None
    if (gain := _gain_from_taking(known)) < _TEMPTING_GAIN:
        return None
    return Message(
        "lesson.why.take-for-a-meld", card=str(known.view.pile[-1]), cards=by_rank(meld), gain=gain
    )


def leave_a_low_card(known: Knowledge, best: Move) -> Message | None:
    if not _leaves_a_loose_card(known, best) or (gain := _gain_from_taking(known)) < _TEMPTING_GAIN:
        return None
    return Message("lesson.why.leave-a-low-card", card=str(known.view.pile[-1]), gain=gain)


def leave_half_a_meld(known: Knowledge, best: Move) -> Message | None:
    if not _leaves_a_loose_card(known, best):
        return None
    top = known.view.pile[-1]
    partner = next((card for card in known.loose if same_rank(card, top)), None)
    return Message("lesson.why.leave-half-a-meld", card=str(top), partner=str(partner)) if partner else None


def knock_early(known: Knowledge, best: Move) -> Message | None:
    if best.verb != "knock" or best.card is None or known.stock_gone > _OPENING_DRAWS:
        return None
    if (count := deadwood(known.view.hand.minus(best.card))) < _HIGH_KNOCK:
        return None
    return Message("lesson.why.knock-early", deadwood=count, count=known.view.stock)


def play_on_late(known: Knowledge, best: Move) -> Message | None:
    knocks = [move.card for move in known.view.legal if move.verb == "knock" and move.card]
    if best.verb != "discard" or not knocks or known.is_early:
        return None
    if (count := min(deadwood(known.view.hand.minus(card)) for card in knocks)) < _RISKY_KNOCK:
        return None
    return Message("lesson.why.play-on-late", deadwood=count, count=known.stock_gone)


def _discard_theme(theme: Callable[[Knowledge, Card], Message | None]) -> Theme:
    """A theme about which loose card to throw, on a turn when no knock is possible."""

    @wraps(theme)
    def explain(known: Knowledge, best: Move) -> Message | None:
        could_knock = any(move.verb == "knock" for move in known.view.legal)
        return theme(known, best.card) if best.card and best.card in known.loose and not could_knock else None

    return explain


def _lone_cards(known: Knowledge) -> list[Card]:
    """The loose cards that are in no pair or near-run, the highest first."""
    return sorted((card for card in known.loose if not known.draws_with(card)), key=lambda card: -card.rank)


def _fully_live_draws(known: Knowledge) -> list[Draw]:
    """Those with every out still to come, the highest first."""
    return sorted(
        (draw for draw in known.draws if draw.live == draw.needs), key=lambda draw: -draw.cards.value
    )


def _values(cards: Iterable[Card]) -> list[int]:
    return [card.value for card in cards]


def _higher_lone_cards(known: Knowledge, thrown: Card) -> list[Card]:
    """The other lone cards that count at least as much."""
    return [card for card in _lone_cards(known) if card != thrown and card.value >= thrown.value]


def _kept_for_safety(known: Knowledge, thrown: Card) -> list[Card]:
    # A low card is thrown for some other reason than safety, which the theme would not give.
    return _higher_lone_cards(known, thrown) if thrown.value >= _MIN_MIDDLE_VALUE else []


def _held_back(
    known: Knowledge, thrown: Card, fits: Callable[[Card, Card], bool], key: str
) -> Message | None:
    kept = _kept_for_safety(known, thrown)
    feeds = [(card, taken) for card in kept for taken in known.they_hold if fits(card, taken)]
    if not feeds or known.collected(thrown):
        return None
    return Message(key, card=str(thrown), kept=str(feeds[0][0]), taken=str(feeds[0][1]))


@_discard_theme
def hold_their_rank(known: Knowledge, thrown: Card) -> Message | None:
    return _held_back(known, thrown, same_rank, "lesson.why.hold-their-rank")


@_discard_theme
def hold_their_neighbour(known: Knowledge, thrown: Card) -> Message | None:
    return _held_back(known, thrown, next_in_suit, "lesson.why.hold-their-neighbour")


@_discard_theme
def follow_their_discard(known: Knowledge, thrown: Card) -> Message | None:
    alike = [card for card in known.they_threw if card.rank == thrown.rank]
    shown = known.they_threw + known.they_hold
    unknown = [
        card
        for card in _kept_for_safety(known, thrown)
        if not any(card == other or are_related(card, other) for other in shown)
    ]
    if not alike or not unknown:
        return None
    return Message(
        "lesson.why.follow-their-discard", cards=by_rank(alike), card=str(thrown), kept=str(unknown[0])
    )


def _dead_draw(known: Knowledge, thrown: Card) -> Draw | None:
    """The thrown card's only draw, if it has no out left."""
    own = known.draws_with(thrown)
    return own[0] if len(own) == 1 and not own[0].live and not _higher_lone_cards(known, thrown) else None


def _dead_against_live(
    known: Knowledge, thrown: Card, key: str, dead: Draw, lost: Iterable[Card]
) -> Message | None:
    live = next((draw for draw in _fully_live_draws(known) if max(_values(draw.cards)) >= thrown.value), None)
    if live is None:
        return None
    return Message(
        key, cards=by_rank(dead.cards), lost=by_rank(lost), kept=by_rank(live.cards), outs=by_rank(live.needs)
    )


@_discard_theme
def break_a_dead_pair(known: Knowledge, thrown: Card) -> Message | None:
    dead = _dead_draw(known, thrown)
    if not dead or not dead.is_pair or not dead.needs <= known.gone:
        return None
    return _dead_against_live(known, thrown, "lesson.why.dead-pair", dead, dead.needs)


@_discard_theme
def break_a_buried_run(known: Knowledge, thrown: Card) -> Message | None:
    dead = _dead_draw(known, thrown)
    if not dead or dead.is_pair or not dead.needs <= known.gone:
        return None
    return _dead_against_live(known, thrown, "lesson.why.buried-run", dead, dead.needs)


@_discard_theme
def break_a_blocked_draw(known: Knowledge, thrown: Card) -> Message | None:
    dead = _dead_draw(known, thrown)
    if not dead or not (held := dead.needs & {*known.they_hold}):
        return None
    return _dead_against_live(known, thrown, "lesson.why.blocked-draw", dead, held)


@_discard_theme
def shed_the_highest(known: Knowledge, thrown: Card) -> Message | None:
    lone = _lone_cards(known)
    if (
        len(lone) < 2
        or thrown != lone[0]
        or thrown.value < _MIN_HIGH_VALUE
        or lone[-1].value > _MAX_LOW_VALUE
    ):
        return None
    low = lone[-1]
    return Message(
        "lesson.why.shed-the-highest", card=str(thrown), value=thrown.value, low=str(low), low_value=low.value
    )


@_discard_theme
def keep_a_high_draw(known: Knowledge, thrown: Card) -> Message | None:
    floor = max(thrown.value, _MIN_HIGH_VALUE)
    high = next((draw for draw in _fully_live_draws(known) if min(_values(draw.cards)) > floor), None)
    if not high or known.stock_gone > _OPENING_DRAWS or thrown not in _lone_cards(known)[:1]:
        return None
    return Message(
        "lesson.why.keep-a-high-draw", cards=by_rank(high.cards), outs=by_rank(high.needs), card=str(thrown)
    )


@_discard_theme
def drop_a_high_draw(known: Knowledge, thrown: Card) -> Message | None:
    draws = (draw.cards for draw in known.live_draws_with(thrown))
    high = next((cards for cards in draws if cards.value >= 2 * _MIN_HIGH_VALUE), None)
    if not high or known.is_early or not _lone_cards(known):
        return None
    if any(card.value >= _MIN_HIGH_VALUE for card in known.loose - high):
        return None
    return Message(
        "lesson.why.drop-a-high-draw", cards=by_rank(high), count=known.stock_gone, value=high.value
    )


@_discard_theme
def keep_a_triangle(known: Knowledge, thrown: Card) -> Message | None:
    if _higher_lone_cards(known, thrown):
        return None
    for first, second in combinations(_fully_live_draws(known), 2):
        three = CardSet(first.cards | second.cards)
        outs = completing_cards(three)
        is_triangle = len(three) == 3 and first.is_pair != second.is_pair and len(outs) == 4
        if is_triangle and thrown not in three and max(_values(three)) > thrown.value:
            return Message(
                "lesson.why.keep-a-triangle", cards=by_rank(three), outs=by_rank(outs), card=str(thrown)
            )
    return None


@_discard_theme
def keep_the_open_ends(known: Knowledge, thrown: Card) -> Message | None:
    own = known.draws_with(thrown)
    if len(own) != 1 or not own[0].is_inside or not own[0].live or _higher_lone_cards(known, thrown):
        return None
    inside = own[0]
    for draw in _fully_live_draws(known):
        if (
            draw.is_open_ended
            and max(draw.cards).value >= thrown.value
            and draw.cards.isdisjoint(inside.cards)
        ):
            return Message(
                "lesson.why.keep-the-open-ends",
                inside=by_rank(inside.cards),
                gap=by_rank(inside.needs),
                cards=by_rank(draw.cards),
                outs=by_rank(draw.needs),
            )
    return None


# The themes of each lesson's three positions.
THEMES: dict[int, list[Theme]] = {
    1: [take_for_a_meld, leave_half_a_meld, leave_a_low_card],
    2: [hold_their_rank, hold_their_neighbour, hold_their_rank],
    3: [follow_their_discard, break_a_dead_pair, follow_their_discard],
    4: [shed_the_highest, keep_a_high_draw, drop_a_high_draw],
    5: [knock_early, play_on_late, knock_early],
    6: [keep_a_triangle] * 3,
    7: [keep_the_open_ends] * 3,
    8: [break_a_buried_run, break_a_blocked_draw, break_a_buried_run],
}
