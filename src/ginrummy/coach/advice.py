"""The eight pieces of classic advice, whether a move follows them, and the kinds of mistake under each."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from ginrummy.cards import Card
from ginrummy.coach.knowledge import HALF_WAY, Knowledge, are_related
from ginrummy.coach.wording import by_rank
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules.deal import DEAD_STOCK, FULL_STOCK
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.units import Json

# Each piece of advice has the number of its lesson.
LESSONS = range(1, 9)
LEAVE_OPEN_CARD, HOLD_BACK, TRACK_DISCARDS, SHED_HIGH, KNOCK_EARLY, TRIANGLES, OPEN_ENDS, REMEMBER = LESSONS

# Each kind of mistake, and its lesson. Stored reviews hold these keys.
MISTAKE_LESSONS = {
    "needless-take": LEAVE_OPEN_CARD,
    "missed-take": LEAVE_OPEN_CARD,
    "fed-opponent": HOLD_BACK,
    "risky-discard": TRACK_DISCARDS,
    "dead-pair": TRACK_DISCARDS,
    "kept-high": SHED_HIGH,
    "split-high-pair": SHED_HIGH,
    "broke-meld": SHED_HIGH,
    "missed-gin": KNOCK_EARLY,
    "missed-knock": KNOCK_EARLY,
    "hasty-knock": KNOCK_EARLY,
    "wrong-knock": KNOCK_EARLY,
    "broke-triangle": TRIANGLES,
    "inside-draw": OPEN_ENDS,
    "dead-run": REMEMBER,
    "weaker-hand": REMEMBER,
}

MIN_HIGH_VALUE = 8
MAX_LOW_VALUE = 4


class AdviceNote(NamedTuple):
    """The piece of advice that bears on a move, and whether the coach follows it here."""

    number: int
    agrees: bool
    text: str

    # Version 0.1.0 offered these two constructors to programs. The coach itself makes a `CitedAdvice`.
    @classmethod
    def following(cls, number: int) -> Self:
        return cls(*_agreeing(number).render(english()))

    @classmethod
    def against(cls, number: int, would: str) -> Self:
        return cls(number, False, str(Message("coach.own-objection", would=would)))

    def as_json(self) -> Json:
        return self._asdict()


class CitedAdvice(NamedTuple):
    """An `AdviceNote` in no language yet."""

    number: int
    agrees: bool
    message: Message

    def render(self, catalogue: Catalogue) -> AdviceNote:
        return AdviceNote(self.number, self.agrees, catalogue.render(self.message))


def describe_mistake(kind: str, catalogue: Catalogue) -> Json:
    return {"label": catalogue.render(Message(f"coach.mistake.{kind}")), "lesson": MISTAKE_LESSONS[kind]}


def _agreeing(number: int) -> CitedAdvice:
    return CitedAdvice(number, True, Message(f"coach.advice.agrees.{number}"))


def advice_on_taking(card: Card, *, takes: bool, melds: bool) -> CitedAdvice:
    if takes == melds:
        return _agreeing(LEAVE_OPEN_CARD)
    key = "coach.advice.would-take" if melds else "coach.advice.would-leave"
    return CitedAdvice(LEAVE_OPEN_CARD, False, Message(key, card=str(card)))


def advice_on_knocking(count: int, stock: int, *, knocks: bool) -> CitedAdvice:
    # The advice knocks with any count until half-way, then with less and less, down to gin at the end.
    limit = GIN_KNOCK_LIMIT * (stock - DEAD_STOCK) // (FULL_STOCK - HALF_WAY - DEAD_STOCK)
    if knocks == (count <= limit):
        return _agreeing(KNOCK_EARLY)
    key = "coach.advice.would-play-on" if knocks else "coach.advice.would-knock"
    return CitedAdvice(KNOCK_EARLY, False, Message(key, deadwood=count, count=stock))


def advice_on_discarding(known: Knowledge, thrown: Card, pieces: list[int]) -> CitedAdvice | None:
    """Any advice that the discard goes against; or else the first of `pieces` that it follows in full."""
    if objection := next(_objections(known, thrown), None):
        return CitedAdvice(objection[0], False, objection[1])
    return next((_agreeing(piece) for piece in pieces if _follows(known, thrown, piece)), None)


def _is_worth_keeping_early(known: Knowledge, card: Card) -> bool:
    return known.is_early and card.value >= MIN_HIGH_VALUE and bool(known.live_draws_with(card))


def _follows(known: Knowledge, thrown: Card, piece: int) -> bool:
    if thrown not in known.loose:
        return False
    draws = known.live_draws_with(thrown)
    sheddable = [card for card in known.loose if not _is_worth_keeping_early(known, card)]
    dead_pairs = [draw for draw in known.draws if draw.is_pair and not draw.live]
    is_safe = not known.collected(thrown)
    follows_a_discard = any(are_related(thrown, card) for card in known.gone)
    return {
        HOLD_BACK: is_safe,
        TRACK_DISCARDS: is_safe and follows_a_discard and all(thrown in pair.cards for pair in dead_pairs),
        SHED_HIGH: thrown in sheddable and thrown.value == max(card.value for card in sheddable),
        TRIANGLES: not known.triangle(thrown),
        OPEN_ENDS: not any(draw.is_open_ended for draw in draws),
        REMEMBER: not draws,
    }[piece]


def _objections(known: Knowledge, thrown: Card) -> Iterator[tuple[int, Message]]:
    """Each piece of advice that this discard goes against, and that another discard would follow."""
    allowed = {move.card for move in known.view.legal}
    others = [card for card in known.loose if card != thrown and card in allowed]
    safe = [card for card in others if not known.collected(card)]
    idle = [card for card in safe if not known.live_draws_with(card)]
    # The advice keeps low cards too, so it would not give up one of those to save a draw.
    spare = [card for card in idle if card.value > MAX_LOW_VALUE]
    draws = known.live_draws_with(thrown)
    if (taken := known.collected(thrown)) and safe:
        yield HOLD_BACK, Message("coach.advice.would-hold-back", card=str(thrown), taken=str(taken))
    if (triangle := known.triangle(thrown)) and spare:
        yield TRIANGLES, Message("coach.advice.would-keep-triangle", cards=by_rank(triangle))
    if spare and _is_worth_keeping_early(known, thrown):
        yield SHED_HIGH, Message("coach.advice.would-keep-high", cards=by_rank(draws[0].cards))
    highest = max(idle if known.is_early else safe, key=lambda card: card.rank, default=None)
    if highest and highest.value > max(thrown.value, MAX_LOW_VALUE):
        yield SHED_HIGH, Message("coach.advice.would-shed", card=str(highest))
    open_ended = next((draw for draw in draws if draw.is_open_ended), None)
    if open_ended and any(_has_only_inside_draws(known, card) for card in safe):
        yield OPEN_ENDS, Message("coach.advice.would-keep-open-ends", cards=by_rank(open_ended.cards))


def _has_only_inside_draws(known: Knowledge, card: Card) -> bool:
    draws = known.live_draws_with(card)
    return bool(draws) and all(draw.is_inside for draw in draws)
