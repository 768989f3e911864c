"""Any hand, with what is known of the piles: its melds, its outs, and its moves in order."""

from collections import Counter

from ginrummy.bots.insight import read_hand
from ginrummy.cards import PACK, Card, CardSet, CardsLike, parse_cards
from ginrummy.coach.evaluation import Evaluation
from ginrummy.coach.hints import hint_from
from ginrummy.coach.knowledge import Knowledge, outs_among
from ginrummy.coach.setting_out import LARGEST_PILE, stand_ins, view_of
from ginrummy.errors import GinError, MalformedError
from ginrummy.rules import View, deadwood, fields, solve
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.terms import GIN_KNOCK_LIMIT
from ginrummy.rules.units import Json


def analyse(
    hand: CardsLike, pile: CardsLike = (), taken: CardsLike = (), knock_limit: int = GIN_KNOCK_LIMIT
) -> Json:
    """`pile` ends with its top card, and `taken` are the open cards that the opponent took and still holds.

    Eleven cards get their discards ranked, and ten with a pile get the choice of drawing or taking.
    """
    held, pile, taken = _read(hand, pile, taken)
    knock_limit = fields.whole_number("The knock limit", knock_limit, 0, GIN_KNOCK_LIMIT)
    cards = CardSet(held)
    given = {"hand": held, "pile": pile, "taken": taken}
    analysis: Json = {name: [str(card) for card in each] for name, each in given.items()}
    analysis |= {"layout": solve(cards).as_json(), "assumed": [], "stock": None, "hint": None, "moves": []}
    if len(cards) <= HAND_SIZE:
        analysis["outs"] = outs_among(set(PACK) - {*held, *pile, *taken}, cards).codes()
        if len(cards) < HAND_SIZE or not pile:
            return analysis
    assumed = stand_ins(cards, pile, taken)
    view = view_of(cards, [*assumed, *pile], taken, knock_limit)
    analysis |= {"assumed": [str(card) for card in assumed], "stock": view.stock, **_ranked(view)}
    analysis.setdefault("outs", analysis["moves"][0]["outs"])
    return analysis


def _read(*lists: CardsLike) -> tuple[tuple[Card, ...], ...]:
    places = {"Your hand": HAND_SIZE + 1, "The open pile": LARGEST_PILE, "What your opponent took": HAND_SIZE}
    read = []
    for (place, most), given in zip(places.items(), lists, strict=True):
        try:
            cards = parse_cards(given) if (given.strip() if isinstance(given, str) else given) else ()
        except GinError as error:
            raise error.at(place) from None
        if len(cards) > most:
            raise MalformedError("hand-size", f"{place} can have {most} cards at most, not {len(cards)}.")
        read.append(cards)
    if not read[0]:
        raise MalformedError("hand-size", "Your hand needs at least one card.")
    card, times = Counter(card for cards in read for card in cards).most_common(1)[0]
    if times > 1:
        raise MalformedError("duplicate-card", f"{card.symbol} cannot be in two places.")
    return tuple(read)


def _ranked(view: View) -> Json:
    evaluation, known, risks = Evaluation(view), Knowledge.of(view), read_hand(view).helps
    moves = [move for move in view.legal if move.verb != "knock" or move in evaluation.contenders]
    evaluation.points.run(*moves)
    rows = []
    for move in sorted(moves, key=lambda move: (move != evaluation.best, -evaluation.points.mean(move))):
        loss, kept = evaluation.loss(move), view.hand.minus(move.card) if move.card else None
        rows.append(
            {
                "move": move.text,
                "loss": round(loss.size, 2),
                "error": round(loss.error, 2),
                "deadwood": deadwood(kept) if kept else None,
                "outs": known.outs(kept).codes() if kept else [],
                "risk": round(risks[move.card], 3) if move.card and move.verb == "discard" else None,
            }
        )
    return {"hint": hint_from(evaluation).as_json(), "moves": rows}
