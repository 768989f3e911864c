"""Games set up for a test. Seat 1 deals unless told otherwise, so seat 0 moves first."""

from random import Random

from ginrummy import PACK, Game, Terms, parse_cards
from ginrummy.rules.layout import deadwood_after_discards
from ginrummy.rules.move import BIG_GIN
from ginrummy.rules.scoring import GAME_TYPES
from ginrummy.rules.terms import VARIANTS

# With 5H as the upcard, "take" and "knock KS" make gin for 25 + 63.
NEAR_GIN = "2H 3H 4H 9S 9D 9C JC QC KC KS"
RUBBISH = "AC 3C 5D 7D 8S TS QD KH 2S 7H"


def stacked(first, second=None, upcard=None, stock=None):
    """A deck with the non-dealer's hand, the dealer's, the upcard and the top of the stock as given."""
    parts = [list(parse_cards(part)) if part else [] for part in (first, second, upcard, stock)]
    spare = [card for card in PACK if not any(card in part for part in parts)]
    for part, size in zip(parts, (10, 10, 1, 31), strict=True):
        part.extend(spare.pop(0) for _ in range(size - len(part)))
    return " ".join(str(card) for part in parts for card in part)


def dealt(first, second=None, upcard=None, stock=None, **terms):
    return Game.start(Terms(**terms)).deal(stacked(first, second, upcard, stock), dealer=1)


def played(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


def holding(eleven, second=None, upcard=None, **terms):
    """Seat 0 has just drawn the last of these cards from the stock."""
    *ten, drawn = parse_cards(eleven)
    return played(dealt(ten, second, upcard, [drawn], **terms), "pass", "pass", "draw")


def legal(game, verb=""):
    return [str(move) for move in game.view(game.turn).legal if str(move).startswith(verb)]


def draw_and_throw(game):
    game = game.play("draw")
    return game.play(f"discard {game.deals[-1].drawn}")


def last_discard(card, **house):
    """Seat 0 draws this card and throws it, which leaves two in the stock. Seat 1 is one card from gin."""
    spare = [each for each in stacked(RUBBISH, NEAR_GIN, "AH").split()[21:] if each not in (card, "9H", "TC")]
    game = dealt(RUBBISH, NEAR_GIN, "AH", [*spare[:28], card], house={"last_take": True, **house})
    game = played(game, "pass", "pass")
    for _ in range(29):
        game = draw_and_throw(game)
    return game


def random_terms(rng):
    game, stake = rng.choice([*GAME_TYPES]), rng.choice((0, 1, 7, 30, 2500))
    variant, spades_double = rng.choice(VARIANTS), rng.random() < 0.5
    return Terms(
        variant=variant,
        game=game,
        target=rng.choice((1, 30, 60)),
        stake=stake,
        buy_in=stake * rng.choice((1, 40, 500)) if GAME_TYPES[game].per_point else 0,
        house={
            "gin_bonus": rng.choice((0, rng.randint(1, 100))),
            "undercut_bonus": rng.choice((0, rng.randint(1, 100))),
            "big_gin": rng.random() < 0.5,
            "must_gin": rng.random() < 0.5,
            "next_dealer": rng.choice(("alternate", "winner", "loser")),
            "spades_double": spades_double,
            "knock_limit": rng.choice((None, rng.randint(0, 10))) if variant == "gin" else None,
            "opening": "offer" if spades_double or variant == "oklahoma" else rng.choice(("offer", "eleven")),
            "last_take": rng.random() < 0.5,
            "game_bonus": rng.randint(0, 1000),
            "line_bonus": rng.randint(0, 100),
            "extra_boxes": rng.random() < 0.5,
            "shutout": rng.choice(("points", "bonus", "all", "none")),
        },
    )


def casual_move(view, rng):
    """Mostly sensible, so that deals end in every way, and now and then anything legal."""
    if rng.random() < 0.1 or len(view.legal) == 1:
        return rng.choice(view.legal)
    if len(view.hand) == 10:
        counts = deadwood_after_discards(view.hand.plus(view.pile[-1]))
        return view.legal[min(counts.values()) < counts[view.pile[-1]] - 5]
    if BIG_GIN in view.legal:
        return BIG_GIN
    endings = [move for move in view.legal if move.verb != "discard"]
    if endings and (rng.random() < 0.5 or len(endings) == len(view.legal)):
        return rng.choice(endings)
    counts = deadwood_after_discards(view.hand)
    return min((move for move in view.legal if move.verb == "discard"), key=lambda move: counts[move.card])


def positions(seed):
    """Every position of one game on random terms, to its end. Some games end in a resignation."""
    rng = Random(seed)
    game = Game.start(random_terms(rng))
    while not game.result:
        if game.deals and (rng.random() < 0.002 or (len(game.deals) > 4 and rng.random() < 0.2)):
            game = game.resign(rng.randrange(2), rng.choice(("resign", "forfeit", "leave")))
        elif game.turn is None:
            game = game.deal(rng)
        else:
            game = game.play(casual_move(game.view(game.turn), rng))
        yield game
