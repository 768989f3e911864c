"""Plays games of every kind, and checks the hint, verdicts and analysis of each position."""

import re
from collections import Counter
from itertools import cycle, product
from random import Random

from ginrummy import Game, HouseRules, Move, Terms, solve
from ginrummy.bots import make_bot
from ginrummy.coach.analysis import entered_position
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.habits import what_was_seen
from ginrummy.coach.hints import raw_hint
from ginrummy.coach.knowledge import Knowledge
from ginrummy.coach.verdicts import verdict_by
from ginrummy.messages import english
from ginrummy.rules.layout import HAND_SIZE, knock_layouts
from ginrummy.rules.move import DRAW
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS
from tests.coach.facts import Truth, check, kin
from tests.coach.positions import rare_turns

PLAYERS = ("beginner", "simple", "club", "expert", "erratic")
HOUSES = (
    {},
    {"last_take": True},
    {"big_gin": True, "spades_double": True},
    {"must_gin": True, "undercut_bonus": 10},
    {"last_take": True, "gin_bonus": 0, "undercut_bonus": 0, "extra_boxes": True},
)
# Other variants refuse these.
GIN_HOUSES = (*HOUSES, {"opening": "eleven"}, {"opening": "eleven", "knock_limit": 5, "last_take": True})
MAX_DEALS_IN_A_GAME = 3
ANALYSED_EVERY = 5


def _erratic(view, random):
    """Never knocks unless it must, and blunders often, so that deals reach the end of the stock."""
    quiet = [move for move in view.legal if move.verb not in ("knock", "big-gin")] or view.legal
    move = make_bot("simple", 0).choose(view)
    return move if move in quiet and random.random() < 0.7 else random.choice(quiet)


def turns(seed):
    """Without end: a game as it stands, and the move made next. Every variant meets every game type."""
    random = Random(seed)
    kinds = list(product(VARIANTS, GAME_TYPES))
    random.shuffle(kinds)
    for variant, game_type in cycle(kinds):
        house = HouseRules(**random.choice(GIN_HOUSES if variant == "gin" else HOUSES))
        target = random.choice((25, 50, 100))
        game = Game.start(Terms(variant=variant, game=game_type, target=target, house=house))
        players = random.choices(PLAYERS, k=2)
        while not game.pad.over and len(game.deals) < MAX_DEALS_IN_A_GAME:
            game = game.deal(random)
            while game.turn is not None:
                view, player = game.view(game.turn), players[game.turn]
                move = _erratic(view, random) if player == "erratic" else make_bot(player, seed).choose(view)
                yield game, move
                game = game.play(move)


def any_move(view, random):
    """A legal move, which if it is a knock may declare another layout."""
    knocks = [each for each in view.legal if each.verb == "knock"]
    move = random.choice(knocks if knocks and random.random() < 0.5 else view.legal)
    if move.verb != "knock" or view.terms.house.must_gin:
        return move
    return Move(
        "knock", move.card, random.choice(knock_layouts(view.hand.minus(move.card), view.knock_limit)).melds
    )


class Audit:
    """`claims` counts each key that was checked, and `failures` describes whatever did not hold."""

    def __init__(self):
        self.counts, self.claims, self.failures = Counter(), Counter(), []

    def check_turn(self, game, *moves):
        view = game.view(game.turn)
        self.counts["positions"] += 1
        evaluation = Evaluation(view)
        truth = Truth.of_game(game, evaluation)
        self._check_hint("hints", truth, raw_hint(evaluation, Knowledge.of(view)))
        if any(move.verb == "knock" for move in view.legal):
            self._check_claim(what_was_seen(view), truth)
        for move in moves:
            verdict = verdict_by(evaluation, move)
            judged = Truth.of_game(game, evaluation, verdict.played)
            self._check_all("verdicts", judged, verdict.reason, verdict.advice)
        is_ordinary = view.legal != (DRAW,) and view.pile and view.stock + len(view.hand) > 2 + HAND_SIZE
        if self.counts["positions"] % ANALYSED_EVERY == 0 and is_ordinary:
            self.check_analysis(view.hand, view.pile, sorted(truth.holds), view.knock_limit)

    def check_analysis(self, hand, pile, taken, limit):
        evaluation, known, _ = entered_position(hand, pile, taken, limit)
        self._check_hint("analyses", Truth.of_entry(evaluation, pile, taken), raw_hint(evaluation, known))

    def _check_hint(self, kind, truth, advised):
        self._check_all(kind, truth, advised.sentences, advised.advice)
        opening, *_, last = advised.sentences
        self._require(re.match(r"coach\.(move\.hint|take-then)\.", opening.key), "No move comes first", truth)
        self._require(advised.close or ".second." not in last.key, "A second is named but not close", truth)
        rival = truth.rival()
        if truth.best.verb == "discard" and rival and truth.view.stock > 2 and not truth.plays_for_the_game():
            is_named = rival.card.symbol in str(last) or last.key == "coach.reason.same-chance"
            self._require(is_named, f"Nothing is said against {rival}", truth)

    def _check_all(self, kind, truth, sentences, advice):
        self.counts[kind] += 1
        text, said = english().paragraph(sentences), [*sentences, *([advice.message] if advice else [])]
        self._require(len(sentences) in (2, 3), f"Not a move and one or two sentences: {text}", truth)
        self._require(not re.search(r"\bit\b", text, re.IGNORECASE), f"An unnamed card: {text}", truth)
        self._require(len({each.key for each in said}) == len(said), f"Said twice: {text}", truth)
        if advice:
            agrees = advice.message.key == f"coach.advice.agrees.{advice.number}"
            self._require(advice.agrees == agrees, f"Wrongly marked: {advice.message}", truth)
        if truth.is_one_hand():
            self._require(not any(each.key.endswith("-points") for each in said), f"Points: {text}", truth)
        for message in said:
            self._check_claim(message, truth)

    def _check_claim(self, message, truth):
        self.claims[message.key] += 1
        try:
            check(message, truth)
        except AssertionError as error:
            self.failures.append(str(error))

    def _require(self, holds, fault, truth):
        if not holds:
            self.failures.append(f"{fault}, in {truth.view.as_json()}")


def _share(view):
    """The chance that a position is checked. Rare kinds of position get more, and plain draws fewer."""
    if view.stock <= 3 or any(move.verb == "knock" for move in view.legal):
        return 0.8
    if len(view.hand) > HAND_SIZE:
        return 0.25
    return 0.3 if any(kin(view.pile[-1], card) for card in solve(view.hand).unmatched) else 0.05


def audit(positions, seed=0):
    found, random = Audit(), Random(seed)
    for game, *moves in rare_turns():
        found.check_turn(game, *moves)
    for game, move in turns(seed):
        if found.counts["positions"] >= positions:
            break
        if random.random() < _share(game.view(game.turn)):
            found.check_turn(game, move, any_move(game.view(game.turn), random))
    return found
