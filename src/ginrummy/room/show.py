"""A game as one seat, or a spectator, is shown it. Only what is named here ever leaves the server."""

from collections.abc import Callable

from ginrummy.cards import CardSet
from ginrummy.cards.card import codes
from ginrummy.rules import Deal, Game, View, solve
from ginrummy.rules.layout import knock_layouts
from ginrummy.rules.units import Json, Seat, by_seat

_BEFORE_THE_DEAL: Json = {
    **dict.fromkeys(("dealer", "turn", "knock_limit", "upcard")),
    **{"pile": (), "stock": 0, "moves": ()},
}
_PUBLIC_KEYS = ("terms", "score", "deals_won", *_BEFORE_THE_DEAL)


def show_game(game: Game, seat: Seat | None) -> Json:
    """The table's `view`, `deal`, `aids`, `showdown`, `sheet` and `lines`."""
    return show_play(game, seat, show_layout) | show_score(game)


def show_layout(hand: CardSet) -> Json:
    return solve(hand).as_json()


def show_play(game: Game, seat: Seat | None, layout_of: Callable[[CardSet], Json]) -> Json:
    """What changes with every move."""
    deal = game.deals[-1] if game.deals else None
    return {
        "view": _view(game, seat),
        "deal": deal and _progress(deal, len(game.deals) - 1, seat),
        "aids": deal and _aids(deal, seat, layout_of),
    }


def show_score(game: Game) -> Json:
    """What changes only when a deal begins or ends. It is the same for everyone."""
    return {
        "showdown": _showdown(game.deals[-1]) if game.deals else None,
        "sheet": [
            {**each.score.as_json(), "dealer": each.dealer} for each in game.deals if each.score.outcome
        ],
        "lines": [line.as_json() for line in game.pad.lines],
    }


def _view(game: Game, seat: Seat | None) -> Json:
    if game.deals and seat is not None:
        return View.of(game.pad, game.deals[-1], seat).as_json()
    if game.deals:
        seen = game.view(0).as_json()
    else:
        seen = {"terms": game.terms.as_json(), "score": [0, 0], "deals_won": [0, 0], **_BEFORE_THE_DEAL}
    return {**{key: seen[key] for key in _PUBLIC_KEYS}, "seat": seat, "hand": [], "legal": []}


def _progress(deal: Deal, index: int, seat: Seat | None) -> Json:
    return {
        "index": index,
        "over": deal.turn is None,
        "hand_sizes": [len(deal.hands[0]), len(deal.hands[1])],
        "drawn": str(deal.drawn) if seat == deal.turn and deal.drawn is not None else None,
        "doubled": deal.doubled,
        "cut": [],
    }


def _aids(deal: Deal, seat: Seat | None, layout_of: Callable[[CardSet], Json]) -> Json | None:
    """The counting that the browser leaves to us, since it holds no rules."""
    if seat is None or deal.turn is None:
        return None
    hand = deal.hands[seat]
    if seat != deal.turn or not deal.discards:
        return {**layout_of(hand), "after": {}, "layouts": {}}
    limit = 0 if deal.terms.house.must_gin and 0 in deal.discards.values() else deal.knock_limit
    return {
        **layout_of(hand),
        "after": dict(zip(codes(deal.discards), deal.discards.values(), strict=True)),
        "layouts": {
            str(move.card): [layout.as_json() for layout in knock_layouts(hand.minus(move.card), limit)]
            for move in deal.legal
            if move.verb == "knock" and move.card
        },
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
