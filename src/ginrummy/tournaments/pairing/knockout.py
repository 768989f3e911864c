"""A seeded knockout. An entrant's seed fixes their line in the bracket, and so everyone they can meet."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from ginrummy.tournaments.results import Pair, Round, round_of


def seed_by_rating(ratings: Mapping[str, float]) -> list[str]:
    """Top seed first. Equal ratings keep the order that they were given in."""
    return sorted(ratings, key=ratings.__getitem__, reverse=True)


def round_count(field_size: int) -> int:
    return (field_size - 1).bit_length()


def bracket_lines(seeded: Sequence[str]) -> dict[str, int]:
    """Each entrant's line, from 0 at the top. Two lines can meet in round N if they agree in `line >> N`.

    The lines that a short field leaves empty are opposite the top seeds, who so get the byes.
    """
    seeds = [0]
    while len(seeds) < len(seeded):
        last = 2 * len(seeds) - 1
        seeds = [seed for higher in seeds for seed in (higher, last - higher)]
    return {seeded[seed]: line for line, seed in enumerate(seeds) if seed < len(seeded)}


def goes_on(pair: Pair, seeded: Sequence[str]) -> str | None:
    """None while the game is open or tied. If neither player came, it is the higher seed."""
    if pair.result is None:
        return None
    if pair.result.winner is not None:
        return pair.entrants[pair.result.winner]
    return None if pair.result.played else min(pair.entrants, key=seeded.index)


def pair_knockout(seeded: Sequence[str], rounds: Sequence[Round], present: Collection[str]) -> Round:
    """The next round, from the top of the bracket down. Whoever has nobody left to play has a bye."""
    still_in = _through(rounds[-1], seeded) if rounds else set(seeded)
    games = defaultdict(list)
    for entrant, line in bracket_lines(seeded).items():
        if entrant in still_in and entrant in present:
            games[line >> len(rounds) + 1].append(entrant)
    return round_of(games.values())


def rounds_passed(seeded: Sequence[str], rounds: Sequence[Round]) -> dict[str, int]:
    """How far each went. Being paired in a round counts as passing those before, even after a correction."""
    passed = dict.fromkeys(seeded, 0)
    for before, each in enumerate(rounds):
        passed |= {entrant: before for pair in each.pairs for entrant in pair.entrants}
        passed |= dict.fromkeys(_through(each, seeded), before + 1)
    return passed


def _through(played: Round, seeded: Sequence[str]) -> set[str]:
    return {*played.byes, *filter(None, (goes_on(pair, seeded) for pair in played.pairs))}
