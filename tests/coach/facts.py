"""Checks the key and values of each thing that the coach says against the whole truth of the deal."""

from itertools import combinations

from ginrummy import PACK, deadwood, parse_card, solve
from ginrummy.bots.insight import game_win_chance, read_hand
from ginrummy.cards import CardSet
from ginrummy.rules import Deal, Layout
from ginrummy.rules.layout import is_meld, is_run
from ginrummy.rules.move import DISCARDS, DRAW, KNOCKS, PASS, TAKE


def kin(one, other):
    return one != other and (
        one.rank == other.rank or (one.suit, 1) == (other.suit, abs(one.rank - other.rank))
    )


class Past:
    """How a seat really played the earlier deals, followed on the referee with every card on show.

    It passed up a knock in `waits` deals. In `caught` of them it was still holding that hand at the showdown.
    """

    def __init__(self, deals, seat):
        self.deals, self.knocks, self.gins, self.waits, self.caught = len(deals), 0, 0, 0, 0
        for deal in deals:
            position, passed_up = Deal.start(deal.terms, deal.dealer, deal.deck), [False]
            for each in deal.moves:
                if each.seat == seat and each.move.verb == "discard":
                    passed_up.append(KNOCKS[each.move.card] in position.legal)
                position = position.play(each.move)
            self.waits += any(passed_up)
            if deal.showdown and deal.moves[-1].seat == seat:
                self.knocks += deal.showdown.knocker.deadwood > 0
                self.gins += deal.showdown.knocker.deadwood == 0
                self.caught += passed_up[-1] and deal.moves[-2].move == TAKE
            elif deal.showdown:
                self.caught += passed_up[-1]

    def is_eager(self, count):
        return count == self.knocks >= 2 and not self.caught

    def has_waited(self, count):
        return max(1, self.caught) <= count <= self.waits


class Truth:
    """Follows the deal on the referee, sharing none of the coach's own book-keeping.

    `it` is the card that the best move throws, and `played` is the move being judged, if any. Estimates
    have no truth in one deal, so they are held to the trials of `evaluation`.
    """

    def __init__(self, evaluation, played, pile, holds, threw=frozenset(), passed=frozenset()):
        view, best = evaluation.view, evaluation.best
        self.evaluation, self.view, self.best, self.played = evaluation, view, best, played
        self.hand, self.it, self.top = view.hand, best.card, pile[-1] if pile else None
        self.gone, self.holds, self.threw, self.passed = set(pile), holds, threw, passed
        self.unseen = set(PACK) - set(self.hand) - self.gone - self.holds
        self.loose = set(solve(self.hand).unmatched)
        self.is_entered = False
        self.before = Past((), 0)

    @classmethod
    def of_game(cls, game, evaluation, played=None):
        deal = game.deals[-1]
        took, threw, passed = set(), set(), set()
        before = Deal.start(deal.terms, deal.dealer, deal.deck)
        for each in deal.moves:
            if each.seat != game.turn:
                seen = {"take": took, "discard": threw}.get(each.move.verb, passed)
                seen.add(each.move.card or before.pile[-1])
            before = before.play(each.move)
        if evaluation.best == TAKE:
            # The same view always gets the same hint, so the move that is promised is the one that will come.
            assert evaluation.after_taking.view == game.play(TAKE).view(game.turn)
        truth = cls(evaluation, played, deal.pile, took & set(deal.hands[1 - game.turn]), threw, passed)
        truth.before = Past(game.deals[-21:-1], 1 - game.turn)
        return truth

    @classmethod
    def of_entry(cls, evaluation, pile, taken):
        """Only what was entered is known: not who threw a card, nor the cards that pad the view's pile."""
        truth = cls(evaluation, None, pile, set(taken))
        truth.is_entered = True
        return truth

    @property
    def taking(self):
        return self.evaluation.after_taking.view

    @property
    def then(self):
        return self.evaluation.after_taking.best

    @property
    def kept(self):
        return self.taking.hand.minus(self.then.card) if self.then.card else self.taking.hand

    def throwing(self):
        """The hand that the best move throws from, and the card."""
        return (self.taking.hand, self.then.card) if self.best == TAKE else (self.hand, self.it)

    def rival(self):
        """The move played instead; or not knocking against a knock, and the reverse; or the next best."""
        if self.played and self.played.plain != self.best:
            return self.played.plain
        if self.best.verb == "knock":
            return self.evaluation.playing_on()
        knocks = [move for move in self.evaluation.contenders if move.verb == "knock"]
        return knocks[0] if knocks else self.evaluation.runner_up

    def is_one_hand(self):
        terms = self.view.terms
        return terms.game_type.plays_for == "target" and min(self.view.score) + 1 >= terms.points_to_win

    def plays_for_the_game(self):
        return self.best != max(self.evaluation.contenders, key=self.evaluation.points.mean)

    @property
    def game_trials(self):
        return self.evaluation.game

    def is_close(self, move):
        """No mistake in points, and in a game of one hand not clearly less likely to win."""
        gap = self.game_trials.gap(self.best, move) if self.is_one_hand() else None
        return not self.evaluation.is_mistake(move) and not (gap and gap.is_clear and gap.size >= 0.02)

    def is_second(self, move):
        return move == self.rival() and self.is_close(move)

    def hopes(self, card, hand=None):
        """The unseen cards that would meld this one at no cost to the hand's other melds."""
        hand = hand or self.hand
        others = set(solve(hand).unmatched) - {card}
        found = {new for new in self.unseen for other in others if is_meld(CardSet({card, other, new}))}
        for ten in map(hand.minus, others):
            outs = (new for new in self.unseen if deadwood(ten.plus(new)) <= deadwood(ten))
            found |= {new for new in outs if card not in solve(ten.plus(new)).unmatched}
        return found

    def is_spare_for_outs(self, card, cards):
        hand, _ = self.throwing()
        return self.is_spare(card, cards - {card}) and all(
            self.hopes(each, hand) for each in solve(hand).unmatched
        )

    def is_broken_for_safety(self, card, cards):
        hand, _ = self.throwing()
        risks = read_hand(self.taking if self.best == TAKE else self.view).helps
        is_safest = all(risks[card] < risks[each] for each in solve(hand).unmatched)
        return self.is_broken(card, cards) and is_safest and not self.is_entered

    def is_remelded(self, card, cards, made):
        hand, thrown = self.throwing()
        before, after = solve(hand).melds, solve(hand.minus(card)).melds
        return (
            thrown == card in cards and CardSet(cards) in before and CardSet(made) in set(after) - set(before)
        )

    def throwable(self):
        return {card for card in self.loose if DISCARDS[card] in self.view.legal}

    def gin_outs(self):
        ten = self.hand.minus(self.it)
        return {new for new in self.unseen if any(deadwood(ten.plus(new).minus(card)) == 0 for card in ten)}

    def ways(self, card):
        return sum(is_meld(CardSet({card, *two})) for two in combinations(self.unseen | self.holds, 2))

    def is_spare(self, card, cards):
        hand, thrown = self.throwing()
        is_intact = not cards & set(solve(hand.minus(card)).unmatched)
        return card == thrown and CardSet({card, *cards}) in solve(hand).melds and is_intact

    def is_broken(self, card, cards):
        hand, thrown = self.throwing()
        is_loosened = cards & set(solve(hand.minus(card)).unmatched)
        return thrown == card in cards and CardSet(cards) in solve(hand).melds and is_loosened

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

    def is_risk(self, card, chance):
        return abs(read_hand(self.view).helps[card] - chance) <= 0.01

    def are_points(self, points, rival, rival_points):
        """The figures are those of the best move and its rival, and favour the best."""
        stated = {self.best: points, rival: rival_points}
        is_right = all(abs(self.evaluation.points.mean(move) - each) < 0.06 for move, each in stated.items())
        return is_right and points > rival_points

    def are_chances(self, chance, rival, rival_chance):
        view = self.view
        before, trials = game_win_chance(view.terms, view.score, view.seat), self.game_trials
        stated = {self.best: chance, rival: rival_chance}
        is_right = all(abs(before + trials.mean(move) - each) < 0.011 for move, each in stated.items())
        return is_right and chance > rival_chance

    def knocks(self, count=None):
        knocks = [move for move in self.view.legal if move.verb == "knock"]
        return [move for move in knocks if count in (None, self.left(move.card))]

    def is_undercut(self, deadwood, chance):
        """By the referee's showdowns, where the coach uses the kernel's."""
        shares = (self.evaluation.showdowns(knock).undercut_chance for knock in self.knocks(deadwood))
        return any(abs(share - chance) <= 0.011 for share in shares)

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
        return deadwood(self.hand) == before > after == deadwood(self.kept)

    def leaves_less(self, card, deadwood, rival, rival_deadwood):
        return card == self.it and self.left(card) == deadwood < rival_deadwood == self.left(rival)

    def declared(self):
        return Layout.declared(self.hand.minus(self.it), self.played.melds).deadwood

    def is_move(self, move, action, card):
        """Whether this is the right way to name the move."""
        if move.verb == "discard":
            actions = {"discard"}
            if self.knocks():
                actions.add("play-on" if self.view.stock > 2 else "no-knock")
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
        and not t.is_entered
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
    "spare-card": Truth.is_spare,
    "breaks-meld": Truth.is_broken,
    "spare-for-outs": Truth.is_spare_for_outs,
    "breaks-for-safety": Truth.is_broken_for_safety,
    "remelds": Truth.is_remelded,
    "keep-low": lambda t, rival, value: rival in t.hand and rival.value == value < t.it.value,
    "little-between": lambda t, card, rival: (
        card == t.it and (t.is_close(DISCARDS[rival]) or t.evaluation.loss(DISCARDS[rival]).size == 0)
    ),
    "knock-loses-less": lambda t, loss, rival, rival_loss: (
        t.best.verb == "knock" and loss > 0 and t.are_points(-loss, DISCARDS[rival], -rival_loss)
    ),
    "play-on-loses-less": lambda t, loss, rival, rival_loss: (
        t.best.verb == "discard" and loss > 0 and t.are_points(-loss, KNOCKS[rival], -rival_loss)
    ),
    "fewer-ways": lambda t, card, ways, rival, count: (
        card == t.it and rival in t.hand and t.ways(card) == ways < count == t.ways(rival)
    ),
    "idle": lambda t, card, value: t.it == card in t.loose and card.value == value and not t.hopes(card),
    "highest-idle": lambda t, card: (
        t.it == card in t.loose
        and not t.hopes(card)
        and {bool(t.hopes(each)) for each in t.loose if each.value > card.value} == {True}
    ),
    "costly-wait": lambda t, card, value, outs: (
        t.it == card in t.loose and card.value == value and t.hopes(card) == outs
    ),
    "least-missed": lambda t, card: (
        t.it == card in t.loose
        and all(map(t.hopes, t.loose))
        and t.outs_without(card) == max(map(t.outs_without, t.throwable()))
    ),
    "did-better": lambda t, card, rival: (
        card == t.it
        and any(
            each.gap(t.best, DISCARDS[rival]).size > 0
            for each in (t.evaluation.points, t.game_trials)
            if each
        )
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
        t.takes_no_meld(card) and t.outs(t.hand) == before < count == t.outs(t.kept)
    ),
    "take-adds-outs": lambda t, card, outs: (
        t.takes_no_meld(card)
        and outs <= t.unseen
        and all(deadwood(t.kept.plus(out)) <= deadwood(t.kept) for out in outs)
        and all(deadwood(t.hand.plus(out)) > deadwood(t.hand) for out in outs)
    ),
    "take-remelds": lambda t, card, cards, old: (
        t.best == TAKE
        and t.top == card in cards
        and CardSet(cards) in solve(t.kept).melds
        and CardSet(old) in solve(t.hand).melds
        and CardSet(old) not in solve(t.kept).melds
    ),
    "take-costs-outs": lambda t, thrown, before, count: (
        thrown == t.then.card and t.outs(t.hand) == before > count == t.outs(t.kept)
    ),
    "take-shows": lambda t, card: card == t.top and t.best != TAKE,
    "take-anyway": Truth.takes_no_meld,
    "costs-a-meld": lambda t, card: card == t.top and t.top_fits() and not t.top_melds(),
    "no-meld": lambda t, card: card == t.top and not t.top_fits(),
    "unseen-outs": lambda t, count, unseen: (count, unseen) == (t.outs(t.hand), len(t.unseen)),
    "both-passed": lambda t, card: card == t.top and t.view.legal == (DRAW,),
    "void": lambda t: t.view.stock == 2 and not t.view.terms.house.last_take,
    "last-discard": lambda t, card: t.view.stock == 2 and t.view.terms.house.last_take and card == t.it,
    "last-take-no-knock": lambda t, card: card == t.top and t.view.legal == (PASS,),
    "last-take-gin": lambda t, card: card == t.top and t.best == TAKE and deadwood(t.kept) == 0,
    "last-take-knock": lambda t, card, deadwood, chance: (
        card == t.top
        and all(move.verb == "knock" for move in t.taking.legal)
        and deadwood == solve(t.kept).deadwood
        and abs(chance - t.evaluation.after_taking.undercut_chance(t.then)) <= 0.01
    ),
    "pass-voids": lambda t: t.view.stock == 2 and PASS in t.view.legal,
    "must-knock": lambda t, card, deadwood: (
        all(move.verb == "knock" for move in t.view.legal) and (card, deadwood) == (t.it, t.left(card))
    ),
    "gin": lambda t, card: t.best == KNOCKS[card] and t.left(card) == 0,
    "big-gin": lambda t: deadwood(t.hand) == 0,
    "lower-knock": lambda t, **values: t.leaves_less(**values) and KNOCKS[values["rival"]] in t.view.legal,
    "knock-points": lambda t, card, points, rival, rival_points: (
        t.best == KNOCKS[card]
        and t.evaluation.playing_on() == DISCARDS[rival]
        and t.are_points(points, DISCARDS[rival], rival_points)
    ),
    "knock-not-throw-points": lambda t, card, points, rival, rival_points: (
        t.best == KNOCKS[card]
        and t.played == DISCARDS[rival]
        and t.are_points(points, t.played, rival_points)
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
    "knock-holds": lambda t, deadwood, chance: (
        t.best in t.knocks(deadwood) and t.is_undercut(deadwood, 1 - chance)
    ),
    "knock-holds-eager": lambda t, count, deadwood, chance: (
        REASONS["knock-holds"](t, deadwood, chance) and t.before.is_eager(count)
    ),
    "undercut-waits": lambda t, count, deadwood, chance: (
        t.is_undercut(deadwood, chance) and t.before.has_waited(count)
    ),
    "can-knock": lambda t, deadwood, limit: t.best in t.knocks(deadwood) and limit == t.view.knock_limit,
    "gin-outs": lambda t, outs: t.view.stock > 2 and outs == t.gin_outs(),
    "many-gin-outs": lambda t, count: t.view.stock > 2 and count == len(t.gin_outs()),
    "can-improve": lambda t, count: t.view.stock > 2 and count == t.outs_without(t.it) > 0,
    "same-chance": lambda t: (
        abs((gap := t.game_trials.gap(t.best, t.rival())).size) <= max(0.02, 3 * gap.error)
    ),
    "score": lambda t: t.plays_for_the_game() and not t.is_one_hand(),
    "one-hand": lambda t: t.plays_for_the_game() and t.is_one_hand(),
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

SECONDS = {
    "deadwood": lambda t, card, count: (
        t.is_second(DISCARDS[card]) and t.left(card) - t.left(t.it) == count > 0
    ),
    "outs": lambda t, card: t.is_second(DISCARDS[card]) and t.outs_without(card) < t.outs_without(t.it),
    "risk": lambda t, card: (
        t.is_second(DISCARDS[card]) and (risks := read_hand(t.view).helps)[card] > risks[t.it]
    ),
    "take": lambda t, card, count: t.is_second(TAKE) and card == t.top and count == t.outs(t.hand),
    "take-outs": lambda t, card: t.is_second(TAKE) and card == t.top and t.outs(t.kept) < t.outs(t.hand),
}

TAKES = {
    "discard": lambda t, card, thrown: (t.best, card, t.then) == (TAKE, t.top, DISCARDS[thrown]),
    "knock": lambda t, card, thrown: (
        (t.best, card, t.then) == (TAKE, t.top, KNOCKS[thrown]) and deadwood(t.kept)
    ),
    "gin": lambda t, card, thrown: (
        (t.best, card, t.then) == (TAKE, t.top, KNOCKS[thrown]) and not deadwood(t.kept)
    ),
    "big-gin": lambda t, card: (t.best, card, t.then.verb) == (TAKE, t.top, "big-gin"),
}

SEEN = {
    "nothing": lambda t: not t.before.deals,
    "eager": lambda t, count: t.before.is_eager(count),
    "waits": lambda t, count: t.before.has_waited(count),
    "gins": lambda t, count: count == t.before.gins >= 2 and not t.before.knocks,
    "little": lambda t, count: count == t.before.deals > 0 and not t.before.caught,
}

CLAIMS = {
    f"coach.{subject}.{name}": holds
    for subject, claims in {
        "reason": REASONS,
        "advice": ADVICE,
        "verdict": VERDICTS,
        "second": SECONDS,
        "take-then": TAKES,
        "seen": SEEN,
    }.items()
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
        move = truth.rival() if family == "second" else truth.best
        holds = truth.is_move(move, action, values.get("card"))
        if family in ("second", "close"):
            holds = holds and truth.is_close(move if family == "second" else truth.played.plain)
    else:
        assert message.key in CLAIMS, f"No check knows the claim {message.key}"
        holds = CLAIMS[message.key](truth, **values)
    assert holds, f"{message!r} is false of {truth.view.as_json()}"
