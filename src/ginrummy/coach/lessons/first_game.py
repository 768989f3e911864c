"""A short game for someone who has never played. The decks are stacked, and the referee plays every move."""

from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.cards import PACK, parse_cards
from ginrummy.messages import Message
from ginrummy.messages.catalogue import Value
from ginrummy.rules import Game, Terms, deadwood

PUPIL = 0
TARGET = 50


class Step(NamedTuple):
    """The opponent makes the moves in `after`, the guide speaks, and the pupil makes `move` or reads on.

    The guide's words are the message `guide.NAME`, given `cards` and the numbers of the position.
    `point` names cards, `stock` or `pile`. A step with a hint points and hints only after a wrong move.
    """

    name: str
    cards: dict[str, str]
    move: str | None = None
    point: str = ""
    after: tuple[str, ...] = ()
    has_hint: bool = False


class Hand(NamedTuple):
    yours: str
    theirs: str
    upcard: str
    stock: str
    steps: tuple[Step, ...]


class PlayedStep(NamedTuple):
    """A step with its words, and each position on the way to it from the step before."""

    step: Step
    say: Message
    hint: Message | None
    games: list[Game]


_KNOCK_STEPS = (
    Step("knock.welcome", {}),
    Step("knock.run", {"run": "4H 5H 6H"}, point="4H 5H 6H"),
    Step("knock.deadwood", {}, point="8C 8D JS QS KD 9C 3D"),
    Step("knock.set", {"pair": "8C 8D", "open": "8S"}, "take", "pile 8C 8D"),
    Step("knock.discard", {"high": "KD"}, "discard KD", "KD"),
    Step("knock.draw", {"taken": "KD", "open": "TH"}, "draw", "stock", after=("take", "discard TH")),
    Step("knock.near-run", {"high": "KC", "near_run": "JS QS"}, "discard KC", "KC"),
    Step(
        "knock.own-choice",
        {"open": "9H", "partner": "9C"},
        "draw",
        "stock",
        after=("draw", "discard 9H"),
        has_hint=True,
    ),
    Step("knock.knock", {"drawn": "KS", "high": "9C"}, "knock 9C", "9C"),
    Step("knock.lay-off", {"laid_off": "7H"}),
    Step("knock.score", {}, "ready"),
)

_UNDERCUT_STEPS = (
    Step("undercut.pass", {"open": "JS"}, "pass", after=("pass",)),
    Step(
        "undercut.draw",
        {"open": "9C", "partner": "9S"},
        "draw",
        "stock",
        after=("draw", "discard 9C"),
        has_hint=True,
    ),
    Step("undercut.discard", {"drawn": "4H", "high": "KH"}, "discard KH", "KH", has_hint=True),
    Step("undercut.lay-off", {"laid_off": "9S"}, after=("draw", "knock KC")),
    Step("undercut.score", {}, "ready"),
)

_GIN_STEPS = (
    Step("gin.take", {"open": "QH", "run": "9H TH JH"}, "take", "pile 9H TH JH", has_hint=True),
    Step("gin.discard", {"near_run": "5S 6S", "high": "KC"}, "discard KC", "KC", has_hint=True),
    Step(
        "gin.take-again",
        {"open": "7S", "near_run": "5S 6S"},
        "take",
        "pile 5S 6S",
        after=("draw", "discard 7S"),
        has_hint=True,
    ),
    Step("gin.gin", {"last": "8D"}, "knock 8D", "8D"),
    Step("gin.score", {}),
)

HANDS = (
    Hand("4H 5H 6H 8C 8D JS QS KD 9C 3D", "2S 3S 4S JD QD 7H 5C 6D AC TH", "8S", "KC 9H KS", _KNOCK_STEPS),
    Hand("3C 4C 5C QC QH QD 9S AH 2D KH", "6S 7S 8S TC TD TH 5D 6D 8H KC", "JS", "9C 4H 7D", _UNDERCUT_STEPS),
    Hand("2C 2D 2H 9H TH JH 5S 6S KC 8D", "3C 4C 5C JD JS JC 4D 6H AD 7S", "QH", "3H", _GIN_STEPS),
)


def _dealt(game: Game, hand: Hand) -> Game:
    dealer = game.next_dealer if game.deals else 1 - PUPIL
    first, second = (hand.theirs, hand.yours) if dealer == PUPIL else (hand.yours, hand.theirs)
    named = parse_cards([first, second, hand.upcard, hand.stock])
    return game.deal([*named, *(card for card in PACK if card not in named)], dealer)


def _numbers(game: Game) -> dict[str, int]:
    deal = game.deals[-1]
    numbers = {"target": TARGET, "score": game.score[PUPIL], "deadwood": deadwood(deal.hands[PUPIL])}
    if shown := deal.showdown:
        counts = {"knocker": shown.knocker.deadwood, "defender": shown.defender.deadwood}
        return numbers | counts | {"bonus": shown.bonus, "points": shown.points}
    return numbers | {"limit": deal.knock_limit, "left": min(deal.discards.values(), default=0)}


def play_first_game() -> Iterator[PlayedStep]:
    game = Game.start(Terms(target=TARGET))
    for hand in HANDS:
        games = [game := _dealt(game, hand)]
        for step in hand.steps:
            games += [game := game.play(move, 1 - PUPIL) for move in step.after]
            values: dict[str, Value] = {
                **_numbers(game),
                **{name: cards.split() for name, cards in step.cards.items()},
            }
            hint = Message(f"guide.{step.name}.hint", **values) if step.has_hint else None
            yield PlayedStep(step, Message(f"guide.{step.name}", **values), hint, games or [game])
            games = [] if step.move is None or step.move == "ready" else [game := game.play(step.move, PUPIL)]
