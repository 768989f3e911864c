"""What holds in every position of seeded games on random terms."""

import json
from dataclasses import replace
from random import Random

import pytest

from ginrummy import PACK, CardSet, Game, IllegalError, View, replay, solve, to_record
from ginrummy.room.table.position import position_json
from ginrummy.rules.move import BIG_GIN, DISCARDS, DRAW, KNOCKS, PASS, TAKE
from ginrummy.rules.units import by_seat
from ginrummy.rules.view import SPECTATOR, TableView
from tests.rules.tables import positions
from tests.support.rooms import as_sent

EVERY_MOVE = (PASS, DRAW, TAKE, BIG_GIN, *DISCARDS.values(), *KNOCKS.values())


@pytest.fixture(scope="module")
def games():
    return [list(positions(seed)) for seed in range(300)]


@pytest.fixture(scope="module")
def every_position(games):
    return [game for history in games for game in history]


def test_the_sample_has_every_outcome_and_ending(games):
    outcomes = {deal.score.outcome for history in games for deal in history[-1].deals}
    assert outcomes == {"knock", "undercut", "gin", "big-gin", "void", None}
    assert {history[-1].pad.end.reason for history in games if history[-1].pad.end} >= {"resign", "forfeit"}


def test_all_52_cards_are_somewhere(every_position):
    for game in every_position:
        deal = game.deals[-1]
        face_down = [deal.moves[-1].move.card] if deal.moves and deal.moves[-1].move.verb == "knock" else []
        stock = deal.deck[len(PACK) - deal.stock :]
        assert sorted([*deal.hands[0], *deal.hands[1], *deal.pile, *stock, *face_down]) == list(PACK)


def test_money_is_conserved_and_rake_comes_only_out_of_winnings(games):
    for *_, game in games:
        result, brought = game.result, game.terms.bring
        assert sum(result.payout) + result.rake == 2 * brought
        assert min(*result.payout, result.rake) >= 0
        if game.terms.game != "purse" and result.winner is not None:
            assert result.payout[result.winner] >= brought >= result.payout[1 - result.winner]


def test_a_record_replays_to_the_game_that_was_played(games):
    for history in games:
        for game in (history[len(history) // 2], history[-1]):
            again = replay(json.loads(json.dumps(to_record(game))))
            assert (again, again.result) == (game, game.result)


def test_a_view_survives_json(every_position):
    for game in every_position[::23]:
        view = game.view(len(game.deals) % 2)
        assert View.from_json(json.loads(json.dumps(view.as_json()))) == view


def test_the_room_shows_each_seat_exactly_the_referees_view_and_counts(every_position):
    for game in every_position[::7]:
        deal = game.deals[-1]
        for seat, hand in enumerate(deal.hands):
            shown = as_sent(position_json(TableView.of(game, seat)))
            assert "earlier" not in shown["view"]
            assert shown["view"] | {"earlier": []} == replace(game.view(seat), earlier=()).as_json()
            assert shown["deal"]["stock_is_out"] == (deal.stock == 2)
            assert (shown["deal"]["phase"] in ("offer", "last-take")) == ("pass" in map(str, deal.legal))
            if game.turn is not None:
                after = {str(card): count for card, count in deal.discards.items() if seat == game.turn}
                assert shown["aids"].items() >= (solve(hand).as_json() | {"after": after}).items()
        watched = as_sent(position_json(TableView.of(game, SPECTATOR)))
        assert watched["view"] == shown["view"] | {"seat": None, "hand": [], "legal": []}


def answer(game, move, seat):
    try:
        game.play(move, seat)
    except IllegalError as error:
        return error.message
    return None


def test_play_accepts_exactly_the_legal_moves(every_position):
    for game in every_position[::41]:
        for seat in (0, 1):
            accepted = {move for move in EVERY_MOVE if answer(game, move, seat) is None}
            assert accepted == set(game.view(seat).legal)
            assert bool(accepted) == (seat == game.turn)


def with_unseen_cards_swapped(game, seat, rng):
    deal = game.deals[-1]
    shown = {deal.upcard, *(each.move.card for each in deal.moves), *deal.hands[seat]}
    unseen = [card for card in PACK if card not in shown]
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
    other = replace(
        deal,
        deck=tuple(swap.get(card, card) for card in deal.deck),
        hands=by_seat(seat, deal.hands[seat], CardSet(swap.get(card, card) for card in deal.hands[1 - seat])),
        drawn=swap.get(deal.drawn, deal.drawn),
    )
    return Game(game.pad, (*game.deals[:-1], other))


def test_cards_that_a_seat_cannot_see_change_neither_its_view_nor_its_errors(every_position):
    rng = Random(5)
    for game in every_position[::29]:
        for seat in (0, 1) if game.turn is not None else ():
            swapped = with_unseen_cards_swapped(game, seat, rng)
            assert swapped.deals[-1].deck != game.deals[-1].deck
            assert swapped.view(seat).as_json() == game.view(seat).as_json()
            for move in rng.sample(EVERY_MOVE, 12):
                assert answer(swapped, move, seat) == answer(game, move, seat)
