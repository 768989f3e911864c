"""Rating an attempt, and choosing the puzzle that suits a player next."""

from collections.abc import Collection, Container, Mapping
from heapq import nsmallest
from random import Random

from ginrummy.accounts.ratings import Rating, rate
from ginrummy.practice.puzzles.puzzle import Shipped, Theme

# A starting rating is an estimate, but says more than is known of a new player.
STARTING_DEVIATION = 200.0
# A puzzle this far below a player's rating is solved about two times in three.
EASIER_BY = 250
_NEAREST = 25


def starting_rating(puzzle: Shipped) -> Rating:
    return Rating(puzzle.rating, STARTING_DEVIATION)


def rate_attempt(player: Rating, puzzle: Rating, *, is_right: bool) -> tuple[Rating, Rating]:
    """An attempt is a game between the two, which the player wins with a right move."""
    return rate((player, puzzle), 0 if is_right else 1)


def choose(
    puzzles: Collection[Shipped],
    ratings: Mapping[str, float],
    player_rating: float,
    tried: Container[str],
    theme: Theme | None,
    random: Random,
) -> Shipped:
    """One of the untried puzzles nearest the player's level. Once all are tried, any may come again.

    `ratings` has those that have moved from where they started. Without a theme, each is as likely.
    """
    in_theme = [each for each in puzzles if theme in (None, each.theme)]
    fresh = [each for each in in_theme if each.id not in tried]
    if not fresh:
        return random.choice(in_theme)
    theme = random.choice(sorted({each.theme for each in fresh}))
    # Waiting is harder than knocking, so by rating alone a strong player would always be right to wait.
    sort = random.choice(sorted({each.sort for each in fresh if each.theme == theme}))
    candidates = (each for each in fresh if (each.theme, each.sort) == (theme, sort))
    aim = player_rating - EASIER_BY
    return random.choice(
        nsmallest(_NEAREST, candidates, key=lambda each: abs(ratings.get(each.id, each.rating) - aim))
    )
