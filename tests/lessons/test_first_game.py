import re

from ginrummy import parse_cards
from ginrummy.coach.lessons.first_game import PUPIL, play_first_game


def test_the_pupil_knocks_undercuts_and_goes_gin_to_win():
    game = list(play_first_game())[-1].games[-1]
    assert [deal.score for deal in game.deals] == [("knock", 0, 9), ("undercut", 0, 26), ("gin", 0, 39)]
    assert [[str(each.card) for each in deal.showdown.layoffs] for deal in game.deals] == [["7H"], ["9S"], []]
    assert game.result.winner == PUPIL


def test_the_guide_names_and_points_at_only_cards_that_the_pupil_has_seen():
    for step, say, hint, games in play_first_game():
        view, deal = games[-1].view(PUPIL), games[-1].deals[-1]
        seen = {*view.hand, view.upcard, *(played.move.card for played in view.moves)}
        seen |= {*deal.hands[1 - PUPIL]} if deal.showdown else set()
        for symbol in re.findall(r"\w+[♣♦♥♠]", f"{say} {hint}"):
            assert parse_cards(symbol)[0] in seen, step
        assert set(step.point.split()) <= {"stock", "pile", *view.hand.codes()}, step


def test_the_guide_asks_for_no_discard_where_the_pupil_could_knock():
    for step, _, _, games in play_first_game():
        if step.move and step.move.startswith("discard"):
            assert all(move.verb == "discard" for move in games[-1].view(PUPIL).legal)
