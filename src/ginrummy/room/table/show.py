"""A game as one seat, or a spectator, is shown it."""

import orjson

from ginrummy.room.table.show_play import PlayShower
from ginrummy.rules import Deal, Game
from ginrummy.rules.units import Json, Seat, by_seat


def show_game(game: Game, seat: Seat | None) -> Json:
    """The table's `view`, `deal`, `aids`, `showdown`, `sheet` and `lines`."""
    play: Json = orjson.loads(f"{{{PlayShower(game).show(game.deals, seat)}}}")
    return play | show_score(game)


def show_score(game: Game) -> Json:
    """What changes only when a deal begins or ends. It is the same for everyone."""
    return {
        "showdown": _showdown(game.deals[-1]) if game.deals else None,
        "sheet": [
            {**each.score.as_json(), "dealer": each.dealer} for each in game.deals if each.score.outcome
        ],
        "lines": [line.as_json() for line in game.pad.lines],
    }


def _showdown(deal: Deal) -> Json | None:
    shown = deal.showdown
    if shown is None:
        return None
    knock = deal.moves[-1]
    layoffs = [{"card": str(layoff.card), "onto": layoff.onto} for layoff in shown.layoffs]
    return {
        **deal.score.as_json(),
        "knocker": knock.seat,
        "bonus": shown.bonus,
        "doubled": deal.doubled,
        "discard": knock.move.card and str(knock.move.card),
        "hands": by_seat(
            knock.seat,
            {**shown.knocker.as_json(), "layoffs": []},
            {**shown.defender.as_json(), "layoffs": layoffs},
        ),
    }
