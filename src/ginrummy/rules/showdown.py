"""Scoring a knock: both hands arranged, lay-offs made, and the points counted."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ginrummy import kernel
from ginrummy.cards import Card, CardSet, CardsLike, parse_hand
from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.rules import fields
from ginrummy.rules.house_rules import BIG_GIN_EXTRA, GIN_KNOCK_LIMIT, HouseRules
from ginrummy.rules.layout import HAND_SIZE, Layout, is_meld, is_run, is_set, solve
from ginrummy.rules.units import Json

Outcome: TypeAlias = Literal["knock", "undercut", "gin", "big-gin"]

_USUAL_RULES = HouseRules()


class Layoff(NamedTuple):
    """A defender's card, and the position among the knocker's melds of the one it extends."""

    card: Card
    onto: int


@dataclass(frozen=True, slots=True)
class Showdown:
    """How a knock came out. The defender's layout leaves out the cards laid off."""

    outcome: Outcome
    knocker: Layout
    defender: Layout
    layoffs: tuple[Layoff, ...]
    bonus: int

    @property
    def winner(self) -> Literal["knocker", "defender"]:
        return "defender" if self.outcome == "undercut" else "knocker"

    @property
    def points(self) -> int:
        return points_for(self.knocker.deadwood, self.defender.deadwood, self.bonus)

    def as_json(self) -> Json:
        return {
            "outcome": self.outcome,
            "winner": self.winner,
            "points": self.points,
            "knocker": self.knocker.as_json(),
            "defender": {**self.defender.as_json(), "layoffs": [str(each.card) for each in self.layoffs]},
        }


def over_the_limit(count: int, limit: int) -> IllegalError:
    if limit == 0:
        return IllegalError("over-limit", Message("knock.gin-only", deadwood=count))
    return IllegalError("over-limit", Message("knock.over-limit", deadwood=count, limit=limit))


def score(
    knocker: CardsLike,
    defender: CardsLike,
    *,
    melds: Iterable[CardsLike] | None = None,
    knock_limit: int = GIN_KNOCK_LIMIT,
    house: HouseRules = _USUAL_RULES,
) -> Showdown:
    """Score the knocker's ten cards (eleven for Big Gin) against the defender's ten.

    `melds` declares the knocker's layout; without it the automatic one is used.
    """
    knocking, defending = parse_hand(knocker), parse_hand(defender)
    check_hands(knocking, defending)
    knock_limit = fields.whole_number(Message("field.knock-limit"), knock_limit, 0, GIN_KNOCK_LIMIT)
    layout = solve(knocking) if melds is None else Layout.declared(knocking, map(parse_hand, melds))
    big_gin = len(knocking) > HAND_SIZE
    if big_gin and layout.deadwood:
        raise IllegalError("not-big-gin", Message("knock.not-big-gin", cards=layout.unmatched.codes()))
    if layout.deadwood > knock_limit:
        raise over_the_limit(layout.deadwood, knock_limit)
    reply, layoffs = _defend(layout, defending) if layout.deadwood else (solve(defending), ())
    outcome, bonus = outcome_and_bonus(layout.deadwood, reply.deadwood, house, big_gin=big_gin)
    return Showdown(outcome, layout, reply, layoffs, bonus)


def outcome_and_bonus(
    knocker_count: int, defender_count: int, house: HouseRules, *, big_gin: bool = False
) -> tuple[Outcome, int]:
    """How a knock comes out, from each player's deadwood after any lay-offs."""
    if big_gin:
        return "big-gin", house.gin_bonus + BIG_GIN_EXTRA
    if knocker_count == 0:
        return "gin", house.gin_bonus
    if defender_count <= knocker_count:
        return "undercut", house.undercut_bonus
    return "knock", 0


def points_for(knocker_count: int, defender_count: int, bonus: int) -> int:
    """What the winner scores, before any doubling."""
    return bonus + abs(defender_count - knocker_count)


def check_hands(knocker: CardSet, defender: CardSet) -> None:
    if len(knocker) not in (HAND_SIZE, HAND_SIZE + 1):
        raise MalformedError("hand-size", Message("knock.knocker-size", size=len(knocker)))
    if len(defender) != HAND_SIZE:
        raise MalformedError("hand-size", Message("knock.defender-size", size=len(defender)))
    if shared := CardSet.from_mask(knocker.mask & defender.mask):
        raise MalformedError("duplicate-card", Message("knock.shared-cards", codes=str(shared)))


def _defend(knocker: Layout, hand: CardSet) -> tuple[Layout, tuple[Layoff, ...]]:
    runs = sum(meld.mask for meld in knocker.melds if is_run(meld))
    sets = sum(meld.mask for meld in knocker.melds if is_set(meld))
    laid = CardSet.from_mask(kernel.layoffs.best_layoffs(runs, sets, hand.mask))
    kept = CardSet.from_mask(hand.mask & ~laid.mask)
    return solve(kept) if kept else Layout((), kept), _order_layoffs(laid, knocker.melds)


def _order_layoffs(cards: CardSet, melds: tuple[CardSet, ...]) -> tuple[Layoff, ...]:
    """An order in which the cards can be laid. Runs go first, since a later card may chain on one."""
    grown = list(melds)
    placed: list[Layoff] = []
    while cards:
        fits = [Layoff(c, onto) for c in cards for onto, meld in enumerate(grown) if is_meld(meld.plus(c))]
        layoff = min(fits, key=lambda fit: is_set(grown[fit.onto]))
        grown[layoff.onto] = grown[layoff.onto].plus(layoff.card)
        cards = cards.minus(layoff.card)
        placed.append(layoff)
    return tuple(placed)
