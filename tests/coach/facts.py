"""Reads the coach's sentences back, and checks each claim against the whole truth of the deal."""

import re
from itertools import combinations

from ginrummy import PACK, deadwood, parse_card, parse_cards, solve
from ginrummy.bots.insight import read_hand
from ginrummy.cards import CardSet
from ginrummy.cards.card import RANK_NAMES
from ginrummy.coach.evaluation import Evaluation
from ginrummy.rules import Deal
from ginrummy.rules.layout import is_meld, is_run
from ginrummy.rules.move import KNOCKS, TAKE

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
SLOTS = {
    "{card}": (f"({CARD})", parse_card),
    "{cards}": (
        f"({CARD}(?:(?: | or | and ){CARD})*)",
        lambda text: set(parse_cards(re.findall(CARD, text))),
    ),
    "{n}": (rf"(\d+|none|{'|'.join(WORDS)})", lambda text: int(text) if text.isdigit() else number(text)),
    "{points}": (r"([+−]\d+\.\d)", lambda text: float(text.replace("−", "-"))),
    "{rank}": (f"({'|'.join(RANK_NAMES)})e?s", RANK_NAMES.index),
}


def number(word):
    return 0 if word == "none" else WORDS.index(word.lower())


def kin(one, other):
    return one != other and (
        one.rank == other.rank or (one.suit, 1) == (other.suit, abs(one.rank - other.rank))
    )


class Truth:
    """Follows the deal on the referee, sharing none of the coach's own book-keeping."""

    def __init__(self, game, best):
        deal, self.view, self.best = game.deals[-1], game.view(game.turn), best
        self.hand, self.it = self.view.hand, best.card
        self.top = deal.pile[-1] if deal.pile else None
        self.took, self.threw, self.passed = set(), set(), set()
        before = Deal.start(deal.terms, deal.dealer, deal.deck)
        for each in deal.moves:
            if each.seat != game.turn:
                seen = {"take": self.took, "discard": self.threw}.get(each.move.verb, self.passed)
                seen.add(each.move.card or before.pile[-1])
            before = before.play(each.move)
        self.holds = self.took & set(deal.hands[1 - game.turn])
        self.gone = set(deal.pile)
        self.unseen = set(PACK) - set(self.hand) - self.gone - self.holds
        self.loose = set(solve(self.hand).unmatched)

    def left(self, card):
        return deadwood(self.hand.minus(card))

    def outs(self, ten):
        return sum(deadwood(ten.plus(card)) <= deadwood(ten) for card in self.unseen)

    def outs_without(self, card):
        return self.outs(self.hand.minus(card))

    def needs(self, two):
        assert len(two) == 2
        assert two <= self.loose
        return {card for card in PACK if card not in two and is_meld(CardSet({card, *two}))}

    def live(self, two):
        return self.needs(two) & self.unseen

    def is_triangle(self, three):
        live = [CardSet(two) for two in combinations(three, 2) if self.live(set(two))]
        has_pair = any(len({card.rank for card in two}) == 1 for two in live)
        return len(three) == 3 and has_pair and any(max(two) - min(two) == 1 for two in live)

    def top_fits(self):
        return any(is_meld(CardSet({self.top, *two})) for two in combinations(self.hand, 2))

    def top_melds(self):
        return deadwood(self.hand.plus(self.top)) <= deadwood(self.hand)

    def least_after_taking(self):
        return min(deadwood(self.hand.plus(self.top).minus(card)) for card in self.hand)

    def risk(self, card):
        return 100 * read_hand(self.view).helps[card]

    def knock_is(self, count, undercut, knocking, playing_on):
        evaluation = Evaluation(self.view)
        stated = [
            (100 * evaluation.undercut_chance(knock), evaluation.points.mean(knock))
            for knock in self.view.legal
            if knock.verb == "knock" and self.left(knock.card) == count
        ]
        plays_on = evaluation.points.mean(evaluation.playing_on())
        is_right = any(abs(u - undercut) <= 1 and abs(points - knocking) < 0.06 for u, points in stated)
        return is_right and abs(plays_on - playing_on) < 0.06


CLAIMS = {
    "{card} belongs to your meld {cards}": lambda t, c, meld: (
        c in meld and CardSet(meld) in solve(t.hand).melds
    ),
    "throwing {card} leaves {n} deadwood instead of {n}": lambda t, c, a, b: (
        t.left(c) == a > b == t.left(t.it)
    ),
    "{card} is risky since your opponent took {card}": lambda t, c, taken: taken in t.holds and kin(c, taken),
    "you keep {n} live outs? where throwing {card} keeps {n}": lambda t, a, c, b: (
        t.outs_without(t.it) == a > b == t.outs_without(c)
    ),
    "{cards} is a triangle worth keeping": lambda t, three: t.is_triangle(three) and t.it not in three,
    "{cards} can use {cards} while {cards} needs {card}": lambda t, open_, outs, inside, gap: (
        t.live(open_) == outs
        and is_run(CardSet(open_ | outs))
        and t.needs(inside) == {gap}
        and t.it in inside
    ),
    "{cards} can still meld with {cards}": lambda t, two, outs: t.live(two) == outs and t.it not in two,
    "{cards} is going nowhere since {cards} is gone and your opponent holds {cards}": lambda t, two, a, b: (
        t.needs(two) == a | b and a <= t.gone and b <= t.holds
    ),
    "{cards} is going nowhere since {cards} (?:is|are) gone": lambda t, two, gone: (
        t.needs(two) == gone <= t.gone
    ),
    "{cards} is going nowhere since your opponent holds {cards}": lambda t, two, held: (
        t.needs(two) == held <= t.holds
    ),
    "{n} {rank} are gone": lambda t, n, rank: rank == t.it.rank and n == sum(c.rank == rank for c in t.gone),
    "it is safer since your opponent threw {cards}": lambda t, some: (
        some <= t.threw and all(kin(t.it, c) for c in some)
    ),
    "it is safer since your opponent passed {cards}": lambda t, some: (
        some <= t.passed and all(kin(t.it, c) for c in some)
    ),
    "the chance that it melds for your opponent is about {n}% against {n}% for {card}": lambda t, a, b, c: (
        abs(t.risk(t.it) - a) <= 1 and abs(t.risk(c) - b) <= 1 and c in t.hand
    ),
    "it is your highest loose card": lambda t: [c for c in t.loose if c.value >= t.it.value] == [t.it],
    "it is one of your highest loose cards": lambda t: (
        t.it in t.loose and t.it.value == max(c.value for c in t.loose)
    ),
    "it counts {n} where {card} counts {n}": lambda t, a, c, b: (
        t.it.value == a > b == c.value and c in t.hand
    ),
    "that leaves {n} deadwood with {n} live outs?": lambda t, a, b: (
        (a, b) == (t.left(t.it), t.outs_without(t.it))
    ),
    "that leaves {n} deadwood where knocking with {card} leaves {n}": lambda t, a, c, b: (
        (a, b) == (t.left(t.it), t.left(c)) and KNOCKS[c] in t.view.legal
    ),
    "(?:it|{card}) gives you the meld {cards}": lambda t, c, meld: (
        c in (None, t.top) and t.top in meld and is_meld(CardSet(meld)) and meld - {t.top} <= set(t.hand)
    ),
    "(?:it|{card}) melds only at the cost of another meld": lambda t, c: (
        c in (None, t.top) and t.top_fits() and not t.top_melds()
    ),
    "(?:it|{card}) melds with nothing in your hand": lambda t, c: c in (None, t.top) and not t.top_fits(),
    "your deadwood can fall from {n} to {n}": lambda t, a, b: (
        deadwood(t.hand) == a > b == t.least_after_taking()
    ),
    "swapping it for {card} leaves you {n} live outs?": lambda t, c, n: (
        c in t.hand and n == t.outs(t.hand.plus(t.top).minus(c))
    ),
    "you have {n} live outs? among the {n} unseen cards": lambda t, a, b: (
        (a, b) == (t.outs(t.hand), len(t.unseen))
    ),
    "you both passed {card}, so it cannot be taken": lambda t, c: c == t.top and TAKE not in t.view.legal,
    "two cards are left in the stock, so any discard voids the hand": lambda t: t.view.stock == 2,
    "the other ten cards are all melded, and gin cannot be undercut": lambda t: t.left(t.it) == 0,
    "all eleven cards are melded, and Big Gin pays more than gin": lambda t: deadwood(t.hand) == 0,
    "all eleven cards are then melded": lambda t: deadwood(t.hand.plus(t.top)) == 0,
    "a knock with {n} deadwood is undercut about {n}% of the time, "
    "and is worth {points} points against {points} for playing on": Truth.knock_is,
}

DEPARTURES = {
    "hold back {card}, since your opponent took {card}": lambda t, c, taken: (
        c == t.it and taken in t.holds and kin(c, taken)
    ),
    "keep the triangle {cards}": lambda t, three: t.is_triangle(three) and t.it in three,
    "keep {cards} this early": lambda t, two: t.it in two and t.live(two) and t.view.stock > 16,
    "keep the open-ended {cards}": lambda t, two: t.it in two and len(t.live(two)) == 2,
    "shed the higher {card} first": lambda t, c: c in t.loose and c.value > t.it.value,
    "take {card}, since it melds": lambda t, c: c == t.top and t.top_melds() and t.best != TAKE,
    "leave {card}, since it adds no meld": lambda t, c: c == t.top and not t.top_melds() and t.best == TAKE,
    "knock with {n} when the stock has {n} cards": lambda t, count, stock: (
        t.best.verb == "discard" and stock == t.view.stock and count in map(t.left, t.hand)
    ),
    "not knock with {n} when the stock has {n} cards": lambda t, count, stock: (
        t.best.verb == "knock" and count == t.left(t.it) and stock == t.view.stock < 16
    ),
}


def check(text, truth, claims=CLAIMS):
    """Every clause must be a known claim, and true. Returns the claims that were made."""
    if not text:
        return []
    for claim, holds in claims.items():
        slots = [SLOTS[slot] for slot in re.findall(r"{\w+}", claim)]
        pattern = re.sub(r"{\w+}", lambda slot: SLOTS[slot[0]][0], claim)
        if found := re.match(pattern + r"(?:, and |, but |\.$)", text, re.IGNORECASE):
            values = [part and read(part) for part, (_, read) in zip(found.groups(), slots, strict=True)]
            assert holds(truth, *values), f"“{found[0]}” is false of {truth.view.as_json()}"
            return [claim, *check(text[found.end() :], truth, claims)]
    raise AssertionError(f"No check knows the claim “{text}”")
