"""A player's own reviewed mistakes, as puzzles."""

from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.reviews import decision_at
from ginrummy.practice.puzzles.answer import Answer
from ginrummy.practice.puzzles.position import Position
from ginrummy.practice.puzzles.puzzle import Puzzle
from ginrummy.rules import Game
from ginrummy.rules.units import Json, Seat

DAYS_UNTIL_RETURN = 3
MIN_LOSS_POINTS = 2.0


def worth_retrying(review: Json) -> list[tuple[int, int]]:
    """The deal and move of each of a review's costliest mistakes, but for mere slips and layouts."""
    costliest = (review["decisions"][number] for number in review["costliest"])
    return [
        (each["deal"], each["move"])
        for each in costliest
        if each["loss"] >= MIN_LOSS_POINTS and each["played"].partition(":")[0] != each["best"]
    ]


def puzzle_from_mistake(game: Game, seat: Seat, deal: int, move: int) -> Puzzle | None:
    """None if the coach has changed since the review, and no longer calls the move a mistake."""
    decision = decision_at(game, seat, deal, move)
    evaluation, played = Evaluation(decision.view), decision.played.plain
    if not evaluation.is_mistake(played):
        return None
    return Puzzle(Position.of(game, deal, move), Answer.of(evaluation, played))
