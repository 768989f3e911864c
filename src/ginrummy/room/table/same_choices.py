"""Where many people play the same deals, a bot makes the same choice for all who reach the same position."""

import json
from hashlib import sha256

from ginrummy.rules import Game, View
from ginrummy.rules.score_pad import ScorePad
from ginrummy.rules.units import Seat


def view_for_bot(game: Game, seat: Seat) -> View:
    """In such a game it sees each deal as if it were the first, since everybody's earlier deals differ."""
    if game.terms.game_type.duplicate_deals:
        game = Game(ScorePad.start(game.terms), game.deals[-1:])
    return game.view(seat)


def seed_for(view: View) -> int | None:
    """None in any other game, where a bot draws on chance."""
    if not view.terms.game_type.duplicate_deals:
        return None
    return int.from_bytes(sha256(json.dumps(view.as_json(), sort_keys=True).encode()).digest()[:8])
