"""Analysis of a position that someone entered: its melds, its outs, and its moves from best to worst."""

from collections import Counter
from collections.abc import Sequence

from ginrummy.cards import PACK, Card, CardSet, CardsLike, parse_cards
from ginrummy.coach.evaluation import Evaluation, with_knock_limit
from ginrummy.coach.hints import raw_hint
from ginrummy.coach.knowledge import Knowledge, outs_among
from ginrummy.errors import GinError, MalformedError
from ginrummy.messages import Catalogue, Message, english
from ginrummy.rules import Game, Move, View, deadwood, fields, solve
from ginrummy.rules.deal import DEAD_STOCK, FULL_STOCK
from ginrummy.rules.house_rules import GIN_KNOCK_LIMIT
from ginrummy.rules.layout import HAND_SIZE
from ginrummy.rules.move import DISCARDS, DRAW, PASS, TAKE
from ginrummy.rules.units import Json

MAX_CARDS = {"hand": HAND_SIZE + 1, "pile": FULL_STOCK - DEAD_STOCK, "taken": HAND_SIZE}


def analyse(
    hand: CardsLike,
    pile: CardsLike = (),
    taken: CardsLike = (),
    knock_limit: int = GIN_KNOCK_LIMIT,
    catalogue: Catalogue | None = None,
) -> Json:
    """`pile` ends with its top card, and `taken` are the open cards that the opponent took and still holds.

    Eleven cards get their discards ranked, and ten with a pile get the choice of drawing or taking.
    """
    held, pile, taken = _read(hand, pile, taken)
    knock_limit = fields.whole_number(Message("field.knock-limit"), knock_limit, 0, GIN_KNOCK_LIMIT)
    cards = CardSet(held)
    given = {"hand": held, "pile": pile, "taken": taken}
    analysis: Json = {name: [str(card) for card in each] for name, each in given.items()}
    analysis |= {"layout": solve(cards).as_json(), "assumed": [], "stock": None, "hint": None, "moves": []}
    if len(cards) <= HAND_SIZE:
        analysis["outs"] = outs_among(set(PACK) - {*held, *pile, *taken}, cards).codes()
        if len(cards) < HAND_SIZE or not pile:
            return analysis
    evaluation, known, assumed = entered_position(cards, pile, taken, knock_limit)
    analysis |= {
        "assumed": [str(card) for card in assumed],
        "stock": evaluation.view.stock,
        "moves": _ranked_moves(evaluation, known),
        "hint": raw_hint(evaluation, known).render(catalogue or english()).as_json(),
    }
    analysis.setdefault("outs", analysis["moves"][0]["outs"])
    return analysis


def entered_position(
    hand: CardSet, pile: Sequence[Card], taken: Sequence[Card], knock_limit: int
) -> tuple[Evaluation, Knowledge, list[Card]]:
    """The decision, what its reasons may cite, and the cards that were made up to pad the pile."""
    assumed = _filler_cards(hand, pile, taken)
    view = view_of(hand, [*assumed, *pile], taken, knock_limit)
    return Evaluation(view), Knowledge.of(view).as_entered(CardSet(assumed)), assumed


def _read(*lists: CardsLike) -> tuple[tuple[Card, ...], ...]:
    read = []
    for (place, limit), given in zip(MAX_CARDS.items(), lists, strict=True):
        try:
            cards = parse_cards(given) if (given.strip() if isinstance(given, str) else given) else ()
        except GinError as error:
            raise error.at(Message(f"analysis.place.{place}")) from None
        if len(cards) > limit:
            raise MalformedError(
                "hand-size", Message(f"analysis.too-many.{place}", limit=limit, given=len(cards))
            )
        read.append(cards)
    if not read[0]:
        raise MalformedError("hand-size", Message("analysis.no-hand"))
    card, times = Counter(card for cards in read for card in cards).most_common(1)[0]
    if times > 1:
        raise MalformedError("duplicate-card", Message("analysis.two-places", card=str(card)))
    return tuple(read)


def _ranked_moves(evaluation: Evaluation, known: Knowledge) -> list[Json]:
    view = evaluation.view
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
                "risk": round(known.risks[move.card], 3) if move.card and move.verb == "discard" else None,
            }
        )
    return rows


def _filler_cards(hand: CardSet, pile: Sequence[Card], taken: Sequence[Card]) -> list[Card]:
    """Cards to pad a pile that is too short to be real, chosen to have least to do with the hand."""
    named = {*hand, *pile, *taken}
    unseen = [card for card in PACK if card not in named]
    outs = outs_among(unseen, CardSet([*hand][:HAND_SIZE]))

    def relevance(card: Card) -> tuple[bool, int, int]:
        near = sum(other.rank == card.rank or abs(other - card) <= 2 for other in named)
        return card in outs, near, -card.rank

    # A real pile has the upcard, and one discard for each card that the opponent took.
    return sorted(unseen, key=relevance)[: max(0, 1 + len(taken) - len(pile))]


def view_of(hand: CardSet, pile: Sequence[Card], taken: Sequence[Card], knock_limit: int) -> View:
    """Seat 0's view, on turn, in a deal that is made up to reach this position.

    In that deal the opponent took their cards first, and the players then threw in turn, the opponent last.
    """
    upcard, *discards = pile
    stock: list[Card] = []
    theirs: list[Card] = []
    moves: list[Move] = [PASS, PASS]

    def draw_and_throw(card: Card) -> None:
        stock.append(card)
        moves.extend((DRAW, DISCARDS[card]))

    opponent_starts = (len(discards) - len(taken)) % 2
    if opponent_starts:
        draw_and_throw(discards.pop(0))
    for card in taken:
        draw_and_throw(card)
        theirs.append(discards.pop(0))
        moves.extend((TAKE, DISCARDS[theirs[-1]]))
    for card in discards:
        draw_and_throw(card)
    own = [*hand]
    if len(own) > HAND_SIZE:
        stock.append(own.pop())
        moves.append(DRAW)
    elif len(moves) == 2:
        moves.clear()
    spare = [card for card in PACK if card not in {*hand, *pile, *taken}]
    theirs += [spare.pop() for _ in range(HAND_SIZE - len(theirs))]
    hands = theirs + own if opponent_starts else own + theirs
    game = Game.start().deal([*hands, upcard, *stock, *spare], dealer=1 - opponent_starts)
    for move in moves:
        game = game.play(move)
    return with_knock_limit(game.view(0), knock_limit)
