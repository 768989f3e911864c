"""Tables of every kind, and the positions that come up at them."""

from random import Random

from ginrummy import Game, Terms, make_bot

TABLES = [
    Terms.from_json(terms)
    for terms in (
        {},
        {"variant": "oklahoma", "target": 50, "house": {"spades_double": True, "next_dealer": "winner"}},
        {"variant": "straight", "game": "classic", "target": 50},
        {"game": "first-to-knock", "stake": 100, "house": {"gin_bonus": 100, "undercut_bonus": 1}},
        {"game": "money", "target": 50, "stake": 5, "buy_in": 1000, "house": {"next_dealer": "loser"}},
        {"variant": "oklahoma", "game": "purse", "stake": 5, "buy_in": 150, "house": {"must_gin": True}},
        {
            "game": "hollywood",
            "target": 50,
            "house": {"opening": "eleven", "extra_boxes": True, "knock_limit": 4},
        },
        {"variant": "straight", "target": 50, "house": {"last_take": True, "gin_bonus": 0}},
    )
]


def positions(terms=None, seed=0, name="club"):
    """The game before each move, as a bot plays both seats. Without a bot's name the moves are random."""
    random, game = Random(seed), Game.start(terms)
    while not game.result and len(game.deals) < 3:
        game = game.deal(random)
        while game.turn is not None:
            yield game
            view = on_turn(game)
            game = game.play(make_bot(name, seed).choose(view) if name else random.choice(view.legal))


def on_turn(game):
    return game.view(game.turn)


def after(deck, *moves, terms=None):
    """Seat 0 is the non-dealer."""
    game = Game.start(terms).deal(deck, dealer=1)
    for move in moves:
        game = game.play(move)
    return game
