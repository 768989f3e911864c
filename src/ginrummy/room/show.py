"""A game as one seat, or a spectator, is shown it. Only what is named here ever leaves the server."""

from ginrummy.cards.card import codes
from ginrummy.rules import Deal, Game
from ginrummy.rules.layout import knock_layouts, solved_json
from ginrummy.rules.units import Json, Seat, by_seat
from ginrummy.rules.view import private_json, public_json

_BEFORE_THE_DEAL: Json = {
    **dict.fromkeys(("dealer", "turn", "knock_limit", "upcard")),
    **{"pile": (), "stock": 0, "moves": ()},
}
_NO_SEAT: Json = {"seat": None, "hand": [], "legal": []}


def show_game(game: Game, seat: Seat | None) -> Json:
    """The table's `view`, `deal`, `aids`, `showdown`, `sheet` and `lines`."""
    layout = None if seat is None or game.turn is None else solved_json(game.deals[-1].hands[seat].mask)
    return seat_play(public_play(game), game, seat, layout) | show_score(game)


def public_play(game: Game) -> Json:
    """What changes with every move, as a spectator sees it."""
    if not game.deals:
        view = {"terms": game.terms.as_json(), "score": [0, 0], "deals_won": [0, 0], **_BEFORE_THE_DEAL}
        return {"view": view | _NO_SEAT, "deal": None, "aids": None}
    deal = game.deals[-1]
    progress = {
        "index": len(game.deals) - 1,
        "over": deal.turn is None,
        "hand_sizes": [len(deal.hands[0]), len(deal.hands[1])],
        "drawn": None,
        "doubled": deal.doubled,
        "cut": [],
    }
    return {"view": public_json(game.pad, deal) | _NO_SEAT, "deal": progress, "aids": None}


def seat_play(public: Json, game: Game, seat: Seat | None, layout: Json | None) -> Json:
    """The public play with what this seat knows besides. `layout` is its hand's, during a deal."""
    if seat is None:
        return public
    if not game.deals:
        return {**public, "view": {**public["view"], "seat": seat}}
    deal = game.deals[-1]
    view = public["view"] | private_json(deal, seat)
    if layout and seat == deal.turn and deal.drawn is not None:
        progress = {**public["deal"], "drawn": str(deal.drawn)}
        return {"view": view, "deal": progress, "aids": layout | _choices(deal, seat)}
    return {"view": view, "deal": public["deal"], "aids": layout and {**layout, "after": {}, "layouts": {}}}


def show_score(game: Game) -> Json:
    """What changes only when a deal begins or ends. It is the same for everyone."""
    return {
        "showdown": _showdown(game.deals[-1]) if game.deals else None,
        "sheet": [
            {**each.score.as_json(), "dealer": each.dealer} for each in game.deals if each.score.outcome
        ],
        "lines": [line.as_json() for line in game.pad.lines],
    }


def _choices(deal: Deal, seat: Seat) -> Json:
    """The counting that the browser leaves to us, since it holds no rules."""
    after, layouts = dict(zip(codes(deal.discards), deal.discards.values(), strict=True)), {}
    # Any knocks come last.
    if deal.legal[-1].verb != "discard":
        limit = 0 if deal.terms.house.must_gin and 0 in after.values() else deal.knock_limit
        layouts = {
            str(move.card): [
                each.as_json() for each in knock_layouts(deal.hands[seat].minus(move.card), limit)
            ]
            for move in deal.legal
            if move.verb == "knock" and move.card
        }
    return {"after": after, "layouts": layouts}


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
