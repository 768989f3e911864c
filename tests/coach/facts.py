"""Checks the key and values of each thing that the coach says against the whole truth of the deal."""

from functools import cached_property
from itertools import combinations

from ginrummy import PACK, deadwood, parse_card, solve
from ginrummy.bots.insight import game_win_chance, read_hand
from ginrummy.cards import CardSet
from ginrummy.coach.evaluation import Evaluation, Trials
from ginrummy.rules import Deal, Layout
from ginrummy.rules.layout import is_meld, is_run
from ginrummy.rules.move import DISCARDS, DRAW, KNOCKS, TAKE


def kin(one, other):
    return one != other and (
        one.rank == other.rank or (one.suit, 1) == (other.suit, abs(one.rank - other.rank))
    )


class Truth:
    """Follows the deal on the referee, sharing none of the coach's own book-keeping.

    `it` is the card that the best move throws, and `played` is the move being judged, if any.
    """

    def __init__(self, game, best, played=None):
        self.played = played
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

    def is_risk(self, card, chance):
        return abs(read_hand(self.view).helps[card] - chance) <= 0.01

    @cached_property
    def evaluation(self):
        return Evaluation(self.view)

    def are_points(self, points, rival, rival_points):
        """The figures are those of the best move and its rival, and favour the best."""
        stated = {self.best: points, rival: rival_points}
        is_right = all(abs(self.evaluation.points.mean(move) - each) < 0.06 for move, each in stated.items())
        return is_right and points > rival_points

    def are_chances(self, chance, rival, rival_chance):
        view = self.view
        before, trials = (
            game_win_chance(view.terms, view.score, view.seat),
            Trials(view, for_points=False, play_out=True),
        )
        stated = {self.best: chance, rival: rival_chance}
        is_right = all(abs(before + trials.mean(move) - each) < 0.011 for move, each in stated.items())
        return is_right and chance > rival_chance

    def knocks(self, count=None):
        knocks = [move for move in self.view.legal if move.verb == "knock"]
        return [move for move in knocks if count in (None, self.left(move.card))]

    def is_undercut(self, deadwood, chance):
        return any(
            abs(self.evaluation.undercut_chance(each) - chance) <= 0.01 for each in self.knocks(deadwood)
        )

    def advice_knocks(self):
        """Whether classic advice would knock: with the best move's count, or else the lowest on offer."""
        knocks = [self.best] if self.best.verb == "knock" else self.knocks()
        return 14 * min(self.left(move.card) for move in knocks) <= 10 * (self.view.stock - 2)

    def partners(self, card):
        """The loose cards that this one can still meld with."""
        return {other for other in self.loose - {card} if self.live({card, other})}

    def is_collected(self, card):
        return any(kin(card, taken) for taken in self.holds)

    def is_high_and_early(self, card):
        return self.view.stock > 16 and card.value >= 8 and self.partners(card)

    def breaks_a_dead_pair_if_any(self):
        pairs = [{a, b} for a, b in combinations(self.loose, 2) if a.rank == b.rank]
        return all(self.it in pair for pair in pairs if not self.live(pair))

    def is_top_meld(self, card, cards):
        is_held = cards - {card} <= set(self.hand)
        return card == self.top and card in cards and is_meld(CardSet(cards)) and is_held and self.top_melds()

    def takes_no_meld(self, card):
        return self.best == TAKE and card == self.top and not self.top_melds()

    def can_fall(self, before, after):
        return deadwood(self.hand) == before > after == self.least_after_taking()

    def leaves_less(self, card, deadwood, rival, rival_deadwood):
        return card == self.it and self.left(card) == deadwood < rival_deadwood == self.left(rival)

    def declared(self):
        return Layout.declared(self.hand.minus(self.it), self.played.melds).deadwood

    def is_move(self, move, action, card):
        """Whether this is the right way to name the move."""
        if move.verb == "discard":
            actions = {"discard", "play-on"} if self.knocks() else {"discard"}
        else:
            actions = {"gin" if move.verb == "knock" and self.left(move.card) == 0 else move.verb}
        return action in actions and card == (self.top if move == TAKE else move.card)


# Each check is given the truth, and the message's values by name.
REASONS = {
    "in-meld": lambda t, rival, cards: rival in cards and CardSet(cards) in solve(t.hand).melds,
    "less-deadwood": Truth.leaves_less,
    "collected": lambda t, rival, taken: taken in t.holds and kin(rival, taken) and not t.is_collected(t.it),
    "more-outs": lambda t, card, count, rival, rival_count: (
        card == t.it and t.outs_without(card) == count > rival_count == t.outs_without(rival)
    ),
    "triangle": lambda t, cards: t.is_triangle(cards) and t.it not in cards,
    "open-ends": lambda t, cards, outs, inside, gap: (
        t.live(cards) == outs
        and is_run(CardSet(cards | outs))
        and t.needs(inside) == {gap}
        and t.it in inside
    ),
    "live-draw": lambda t, cards, outs: t.live(cards) == outs and t.it not in cards,
    "outs-gone-and-held": lambda t, cards, gone, held: (
        t.it in cards and t.needs(cards) == {gone, held} and gone in t.gone and held in t.holds
    ),
    "outs-gone": lambda t, cards, gone: t.it in cards and t.needs(cards) == gone <= t.gone,
    "outs-held": lambda t, cards, held: t.it in cards and t.needs(cards) == held <= t.holds,
    "rank-gone": lambda t, card, gone: (
        card == t.it and len(gone) >= 2 and gone == {each for each in t.gone if each.rank == card.rank}
    ),
    "they-threw": lambda t, card, cards: (
        card == t.it and cards <= t.threw and all(kin(card, c) for c in cards)
    ),
    "they-passed": lambda t, card, cards: (
        card == t.it and cards <= t.passed and all(kin(card, c) for c in cards)
    ),
    "less-risk": lambda t, card, risk, rival, rival_risk: (
        card == t.it
        and rival in t.hand
        and t.is_risk(card, risk)
        and t.is_risk(rival, rival_risk)
        and risk < rival_risk
    ),
    "highest": lambda t, card: [c for c in t.loose if c.value >= card.value] == [card] == [t.it],
    "joint-highest": lambda t, card: t.it == card in t.loose and card.value == max(c.value for c in t.loose),
    "higher": lambda t, card, value, rival, rival_value: (
        card == t.it and card.value == value > rival_value == rival.value and rival in t.hand
    ),
    "cannot-meld": lambda t, card: (
        t.it == card in t.loose
        and not any(is_meld(CardSet({card, own, new})) for own in t.hand.minus(card) for new in t.unseen)
    ),
    "spare-card": lambda t, card, cards: (
        card == t.it
        and CardSet({card, *cards}) in solve(t.hand).melds
        and not cards & set(solve(t.hand.minus(card)).unmatched)
    ),
    "breaks-meld": lambda t, card, cards: (
        t.it == card in cards
        and CardSet(cards) in solve(t.hand).melds
        and cards & set(solve(t.hand.minus(card)).unmatched)
    ),
    "discard-points": lambda t, card, points, rival, rival_points: (
        t.best == DISCARDS[card] and t.are_points(points, DISCARDS[rival], rival_points)
    ),
    "hand-left": lambda t, card, deadwood, count: (
        (card, deadwood, count) == (t.it, t.left(t.it), t.outs_without(t.it))
    ),
    "take-melds": lambda t, card, cards: t.best == TAKE and t.is_top_meld(card, cards),
    "leave-anyway": lambda t, card, cards: t.best != TAKE and t.is_top_meld(card, cards),
    "deadwood-falls": Truth.can_fall,
    "take-for-deadwood": lambda t, card, before, after: t.takes_no_meld(card) and t.can_fall(before, after),
    "take-for-outs": lambda t, card, before, count: (
        t.takes_no_meld(card)
        and t.outs(t.hand) == before < count
        and count in {t.outs(t.hand.plus(card).minus(thrown)) for thrown in t.hand}
    ),
    "take-anyway": Truth.takes_no_meld,
    "costs-a-meld": lambda t, card: card == t.top and t.top_fits() and not t.top_melds(),
    "no-meld": lambda t, card: card == t.top and not t.top_fits(),
    "unseen-outs": lambda t, count, unseen: (count, unseen) == (t.outs(t.hand), len(t.unseen)),
    "both-passed": lambda t, card: card == t.top and t.view.legal == (DRAW,),
    "void": lambda t: t.view.stock == 2,
    "gin": lambda t, card: t.best == KNOCKS[card] and t.left(card) == 0,
    "big-gin": lambda t: deadwood(t.hand) == 0,
    "lower-knock": lambda t, **values: t.leaves_less(**values) and KNOCKS[values["rival"]] in t.view.legal,
    "knock-points": lambda t, card, points, rival, rival_points: (
        t.best == KNOCKS[card]
        and t.evaluation.playing_on() == DISCARDS[rival]
        and t.are_points(points, DISCARDS[rival], rival_points)
    ),
    "play-on-points": lambda t, card, points, rival, rival_points: (
        t.best == DISCARDS[card] and t.are_points(points, KNOCKS[rival], rival_points)
    ),
    "knock-chance": lambda t, chance, rival, rival_chance: (
        t.best.verb == "knock" and t.are_chances(chance, DISCARDS[rival], rival_chance)
    ),
    "play-on-chance": lambda t, chance, rival, rival_chance: (
        t.best.verb == "discard" and t.are_chances(chance, KNOCKS[rival], rival_chance)
    ),
    "better-knock-points": lambda t, card, points, rival, rival_points: (
        t.best == KNOCKS[card] and t.are_points(points, KNOCKS[rival], rival_points)
    ),
    "keeps-chances": lambda t: t.best.verb == "discard" and t.knocks() and t.view.stock > 2,
    "undercut": Truth.is_undercut,
    "score": lambda t: t.best != max(t.evaluation.contenders, key=t.evaluation.points.mean),
    "layout-deadwood": lambda t, deadwood, declared: t.left(t.it) == deadwood < declared == t.declared(),
    "layouts-tie": lambda t, deadwood: t.left(t.it) == deadwood == t.declared(),
}

ADVICE = {
    "would-hold-back": lambda t, card, taken: card == t.it and taken in t.holds and kin(card, taken),
    "would-keep-triangle": lambda t, cards: t.is_triangle(cards) and t.it in cards,
    "would-keep-high": lambda t, cards: t.it in cards and t.live(cards) and t.is_high_and_early(t.it),
    "would-keep-open-ends": lambda t, cards: (
        t.it in cards and is_run(CardSet(cards | t.live(cards))) and len(t.live(cards)) == 2
    ),
    "would-shed": lambda t, card: card in t.loose and card.value > t.it.value,
    "would-take": lambda t, card: card == t.top and t.top_melds() and t.best != TAKE,
    "would-leave": Truth.takes_no_meld,
    "would-knock": lambda t, deadwood, count: (
        t.best.verb == "discard" and count == t.view.stock and t.knocks(deadwood) and t.advice_knocks()
    ),
    "would-play-on": lambda t, deadwood, count: (
        t.best in t.knocks(deadwood) and count == t.view.stock < 16 and not t.advice_knocks()
    ),
    # Advice agrees only where the move follows all of it.
    "agrees.1": lambda t: (t.best == TAKE) == t.top_melds(),
    "agrees.2": lambda t: not t.is_collected(t.it) and any(map(t.is_collected, t.hand)),
    "agrees.3": lambda t: (
        not t.is_collected(t.it) and any(kin(t.it, card) for card in t.gone) and t.breaks_a_dead_pair_if_any()
    ),
    "agrees.4": lambda t: (
        t.it in t.loose
        and not t.is_high_and_early(t.it)
        and all(t.is_high_and_early(card) for card in t.loose if card.value > t.it.value)
    ),
    "agrees.5": lambda t: (t.best.verb == "knock") == t.advice_knocks(),
    "agrees.6": lambda t: (
        {t.it in three for three in combinations(t.loose, 3) if t.is_triangle(three)} == {False}
    ),
    "agrees.7": lambda t: (
        not any(c.rank != t.it.rank and len(t.live({t.it, c})) == 2 for c in t.partners(t.it))
    ),
    "agrees.8": lambda t: t.it in t.loose and not t.partners(t.it),
}

VERDICTS = {
    "forced": lambda t: len(t.view.legal) == 1,
    "other-layout": lambda t, card: t.played.plain == t.best == KNOCKS[card] and t.played.melds,
    "suits-the-score": lambda t: (
        t.evaluation.loss(t.played.plain).size >= 1 and t.evaluation.suits_the_score(t.played.plain)
    ),
}

CLAIMS = {
    f"coach.{subject}.{name}": holds
    for subject, claims in {"reason": REASONS, "advice": ADVICE, "verdict": VERDICTS}.items()
    for name, holds in claims.items()
}


def _read(value):
    """Every text among the values must be a card, so none can be English."""
    if isinstance(value, list):
        return set(map(parse_card, value))
    return parse_card(value) if isinstance(value, str) else value


def check(message, truth):
    """The message must be a known claim, and true."""
    values = {name: _read(value) for name, value in message.values.items()}
    if message.key.startswith("coach.move."):
        family, action = message.key.split(".")[2:]
        move = truth.evaluation.runner_up if family == "second" else truth.best
        holds = truth.is_move(move, action, values.get("card"))
    else:
        assert message.key in CLAIMS, f"No check knows the claim {message.key}"
        holds = CLAIMS[message.key](truth, **values)
    assert holds, f"{message!r} is false of {truth.view.as_json()}"
