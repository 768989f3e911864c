"""Records for tests: a short one that can be checked by eye, and one with proofs as a room writes them."""

from random import Random

from ginrummy import Game, Terms, to_record
from ginrummy.rules.shuffle import Proof, dealer_by
from tests.rules.tables import NEAR_GIN, RUBBISH, casual_move, stacked


def short_record():
    """Seat 0 goes gin for 88, and the second deal is under way."""
    deck = stacked(NEAR_GIN, RUBBISH, "5H")
    return {
        "format": 1,
        "terms": {"variant": "oklahoma", "game": "match", "target": 100, "stake": 1000},
        "deals": [
            {"dealer": 1, "deck": deck, "moves": ["0 take", "0 knock KS"]},
            {"dealer": 0, "deck": deck, "moves": ["1 pass", "0 take", "0 discard KH"]},
        ],
    }


def proved_record(seed=0):
    rng = Random(seed)
    game, proofs = Game.start(Terms(target=1000)), []
    for _ in range(3):
        proofs.append(Proof(rng.randbytes(32).hex(), (rng.randbytes(16).hex(), "")))
        game = game.deal(proofs[-1].deck(), None if game.deals else dealer_by(proofs[0].cut()))
        while game.turn is not None:
            game = game.play(casual_move(game.view(game.turn), rng))
    record = to_record(game)
    for deal, proof in zip(record["deals"], proofs, strict=True):
        deal["proof"] = proof.as_json()
    return record | {"cut": [[str(card) for card in cards] for cards in proofs[0].cut()]}


def changed(record, path, value):
    """The record with the value at a path such as `deals.0.dealer` replaced, or changed by a function."""
    *parents, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    holder = record
    for key in parents:
        holder = holder[key]
    holder[last] = value(holder[last]) if callable(value) else value
    return record
