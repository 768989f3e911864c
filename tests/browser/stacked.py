"""`ginrummy`, with a dealer who deals any decks listed in a file before going back to honest shuffles."""

import sys
from pathlib import Path

from ginrummy.cards import parse_cards
from ginrummy.cli.app import main
from ginrummy.room.dealer import Dealer

# Seat 1 cuts the lower card and deals, so seat 0 plays first.
STACKED_CUT = (parse_cards("KS 2C"),)


def stack_from(path):
    stacked = set()

    def deck(self, proof):
        waiting = path.read_text().splitlines()
        if not waiting:
            return proof.deck()
        path.write_text("\n".join(waiting[1:]))
        stacked.add(proof)
        return parse_cards(waiting[0])

    Dealer.deck = deck
    Dealer.cut = lambda self, proof: STACKED_CUT if proof in stacked else proof.cut()


if __name__ == "__main__":
    stack_from(Path(sys.argv.pop(1)))
    main()
