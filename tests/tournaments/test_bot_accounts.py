"""Bots' accounts enter only where the plan lets them, and count in no season."""

from tests.club.people import page
from tests.players.people import PASSWORD, declared, refusal


def test_a_tournament_for_people_takes_no_bot_by_any_door(either_hall):
    hall = either_hall
    bot, later = declared(hall.member()), hall.member()
    night = hall.run(hall.organiser, cards="screen", players=4)
    assert night.refusal("POST", "/entrants", bot) == (403, "people-only")
    assert night.refusal("POST", "/entrants", player=bot.id) == (403, "people-only")
    entrant = night.enter(later)
    assert refusal(later.post("/me/bot", json={"password": PASSWORD})) == (409, "in-a-tournament")
    night.pair()
    night.do("DELETE", f"/entrants/{entrant}", later)
    assert night.refusal("POST", "/entrants", declared(later)) == (403, "people-only")
    assert night.refusal("POST", f"/entrants/{entrant}/return") == (403, "people-only")
    real_cards = {"name": "Night", "rounds": 1, "cards": "real", "bots": True}
    assert refusal(bot.post("/tournaments", json=real_cards)) == (422, "bad-options")


def test_where_bots_may_enter_people_enter_themselves_and_only_they_are_in_the_season(either_hall):
    hall = either_hall
    ann, bot, season_id = hall.member(), hall.member(), hall.season()
    night = hall.run(hall.organiser, cards="screen", rounds=1, bots=True, season=season_id)
    assert night.refusal("POST", "/entrants", player=ann.id) == (422, "has-bots")
    night.enter(ann)
    night.enter(bot)
    name = declared(bot).ok("GET", "/me")["name"]
    (pair,) = night.pair()["pairs"]
    assert night["bots"]
    assert [each["bot_account"] for each in night["entrants"]] == [False, True]
    assert {seat["id"] for seat in ann.table(pair["table"])["seats"]} == {ann.id, bot.id}
    night.score(0, [100, 60])
    for sheet in ("standings", "games"):
        assert name in page(ann, f"/api/v1{night.path}/{sheet}.csv").text
    assert [row["player"] for row in ann.ok("GET", f"/seasons/{season_id}")["standings"]] == [ann.id]
    assert hall.audit() == []
