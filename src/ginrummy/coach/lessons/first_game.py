"""A short game for someone who has never played. The decks are stacked, and the referee plays every move."""

from collections.abc import Iterator
from typing import NamedTuple

from ginrummy.cards import PACK, parse_cards
from ginrummy.coach.lessons.first_game_script import HANDS, TARGET, Hand, Step
from ginrummy.rules import Game, Terms, deadwood

PUPIL = 0


class Moment(NamedTuple):
    """A step with its numbers filled in, and each position on the way to it from the step before."""

    step: Step
    games: list[Game]


def _dealt(game: Game, hand: Hand) -> Game:
    dealer = game.next_dealer if game.deals else 1 - PUPIL
    first, second = (hand.theirs, hand.yours) if dealer == PUPIL else (hand.yours, hand.theirs)
    named = parse_cards([first, second, hand.upcard, hand.stock])
    return game.deal([*named, *(card for card in PACK if card not in named)], dealer)


def _numbers(game: Game) -> dict[str, int]:
    deal = game.deals[-1]
    numbers = {"target": TARGET, "score": game.score[PUPIL], "count": deadwood(deal.hands[PUPIL])}
    if shown := deal.showdown:
        counts = {"knocker": shown.knocker.deadwood, "defender": shown.defender.deadwood}
        return numbers | counts | {"bonus": shown.bonus, "points": shown.points}
    return numbers | {"limit": deal.knock_limit, "left": min(deal.discards.values(), default=0)}


def moments() -> Iterator[Moment]:
    game = Game.start(Terms(target=TARGET))
    for hand in HANDS:
        games = [game := _dealt(game, hand)]
        for step in hand.steps:
            games += [game := game.play(move, 1 - PUPIL) for move in step.after]
            yield Moment(step._replace(say=step.say.format(**_numbers(game))), games or [game])
            games = [] if step.move is None or step.move == "ready" else [game := game.play(step.move, PUPIL)]
