"""`python -m tests.coach`: checks every claim that the coach makes, or prints hints for someone to read."""

import argparse
import sys
from itertools import islice
from random import Random

from ginrummy import solve
from ginrummy.coach import hint
from ginrummy.coach.knowledge import Knowledge
from tests.coach.audit import audit, turns
from tests.coach.facts import CLAIMS

# Hints to read are drawn from this many times as many positions, so that they come from many games.
SPREAD = 15


def named(cards):
    return " ".join(card.symbol for card in cards) or "-"


def print_hints(count, seed):
    views = (game.view(game.turn) for game, _ in turns(seed))
    choices = list(islice((view for view in views if len(view.legal) > 1), count * SPREAD))
    for number, view in enumerate(Random(seed).sample(choices, count), 1):
        layout, advised = solve(view.hand), hint(view)
        groups = [*layout.melds, sorted(layout.unmatched, key=lambda card: card.rank)]
        print(
            f"{number}. {' / '.join(map(named, groups))} | pile {named(view.pile)}"
            f" | taken {named(Knowledge.of(view).they_hold)} | stock {view.stock}, limit {view.knock_limit},"
            f" {view.score[view.seat]}-{view.score[1 - view.seat]} to {view.terms.points_to_win}"
        )
        print("  ", advised.text, f"[{advised.advice.text}]" if advised.advice else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", type=int, metavar="N", help="print N hints, each beside its position")
    arguments = parser.parse_args()
    if arguments.read:
        print_hints(arguments.read, arguments.seed)
        return 0
    found = audit(arguments.positions, arguments.seed)
    for failure in found.failures[:20]:
        print("FALSE", failure)
    print("Never said:", ", ".join(sorted(CLAIMS.keys() - found.claims.keys())) or "nothing")
    print(", ".join(f"{count:,} {name}" for name, count in found.counts.items()))
    print(f"{found.claims.total():,} claims, {len(found.failures)} failures")
    return bool(found.failures)


if __name__ == "__main__":
    sys.exit(main())
