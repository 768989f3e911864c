"""The score pad of a tournament's game with real cards."""

from concurrent.futures import ThreadPoolExecutor

from tests.club.people import page
from tests.pad.keeping import PENNY, Keeper, knock
from tests.players.people import PASSWORD, nobody, refusal
from tests.support.serving import Client

GAME = "/rounds/1/pairs/0"


class GameKeeper(Keeper):
    def __init__(self, event, client):
        self.client = client
        self.pad = client.ok("POST", f"{event.path}{GAME}/pad")
        self.path = f"/pads/{self.pad['id']}"


def paired(hall, **plan):
    """A tournament of one game, and its players by side."""
    event = hall.run(players=2, rounds=1, **plan)
    return event, *(event.players[each] for each in event.pair()["pairs"][0]["entrants"])


def agree(event, player, keeper):
    event.do("POST", f"{GAME}/report", player, points=player.ok("GET", keeper.path)["deal_points"])
    return event["rounds"][0]["pairs"][0]


def test_a_pair_shares_one_sheet_whose_result_goes_in_once_both_agree(either_hall):
    event, ann, bo = paired(either_hall, terms={"game": "classic"})
    names = [each.ok("GET", "/me")["name"] for each in (ann, bo)]
    with ThreadPoolExecutor() as pool:
        opened = list(pool.map(lambda player: GameKeeper(event, player), (ann, bo)))
    watcher, keeper = sorted(opened, key=lambda each: each.pad["mine"])
    assert (watcher.path, keeper.pad["names"], keeper.pad["terms"]) == (keeper.path, names, event["terms"])
    assert refusal(watcher.attempt(add=knock(0, 1, 2))) == (403, "not-your-pad")

    wrong = keeper.add(knock(1, 2, 32), knock(0, 1, 61), knock(0, 1, 51))["deals"][0]["id"]
    assert (keeper.pad["finished"], keeper.pad["deal_points"]) == (True, [110, 30])
    assert keeper.pad["totals"][0] > 110
    assert agree(event, ann, keeper)["points"] is None
    keeper.change(correct={"id": wrong, "counts": knock(1, 2, 42)})
    game = agree(event, bo, keeper)
    assert (game["points"], game["reports"][0], game["disputed"]) == (None, None, False)
    assert agree(event, ann, keeper)["points"] == [110, 40]
    assert [row["margin"] for row in event["standings"]] == [70, -70]
    keeper.change(correct={"id": wrong, "counts": knock(1, 2, 52)})
    assert event.do("GET")["rounds"][0]["pairs"][0]["points"] == [110, 40]

    gone = (ann, bo).index(watcher.client)
    watcher.client.ok("POST", "/me/delete", password=PASSWORD)
    names[gone] = "Deleted player"
    assert [each["names"] for each in keeper.client.ok("GET", "/me/export")["pads"]] == [names]
    keeper.client.ok("POST", "/me/delete", password=PASSWORD)
    assert refusal(event.director.get(keeper.path)) == (404, "no-pad")
    assert event.do("GET")["rounds"][0]["pairs"][0]["points"] == [110, 40]


def test_a_deleted_players_name_leaves_the_next_games_too_unless_it_was_typed_over(either_hall):
    event, ann, bo = paired(either_hall)
    first = GameKeeper(event, ann)
    (her_name, his_name), pads = first.pad["names"], [first.pad]
    for names in (None, [his_name, "Annie"], ["Cy", "Annie"]):
        pads.append(pad := ann.ok("POST", f"/pads/{pads[-1]['id']}/next"))
        if names:
            ann.ok("POST", f"/pads/{pad['id']}/changes", key="k", seq=pad["seq"], amend={"names": names})
    ann.ok("DELETE", first.path)
    bo.ok("POST", "/me/delete", password=PASSWORD)
    assert [ann.ok("GET", f"/pads/{pad['id']}")["names"] for pad in pads[1:]] == [
        [her_name, "Deleted player"],
        ["Deleted player", "Annie"],
        ["Cy", "Annie"],
    ]


def test_only_its_players_open_a_sheet_and_its_link_does_not_give_away_the_tournaments(hall):
    event, ann, bo = paired(hall)
    outsider = hall.member()
    with nobody(hall.url) as stranger:
        assert event.refusal("POST", f"{GAME}/pad", stranger) == (401, "no-token")
    for caller in (Client(hall.url), outsider, hall.run().director, event.director, hall.organiser):
        assert event.refusal("POST", f"{GAME}/pad", caller) == (403, "not-your-game")
    assert event.refusal("POST", "/rounds/1/pairs/1/pad", ann) == (404, "no-pair")
    keeper = GameKeeper(event, ann)
    address = f"/pad/{keeper.pad['id']}"
    assert event["id"] in page(bo, address).text
    for reply in (page(outsider, address), outsider.get(keeper.path)):
        assert (reply.status_code, event["id"] in reply.text) == (200, False)

    ann.ok("DELETE", keeper.path)
    again = GameKeeper(event, bo)
    assert again.pad["mine"]
    bo.ok("DELETE", again.path)
    event.score(0, [100, 0])
    assert event.refusal("POST", f"{GAME}/pad", ann) == (409, "already-scored")
    on_screen, player, _ = paired(hall, cards="screen")
    assert on_screen.refusal("POST", f"{GAME}/pad", player) == (422, "on-screen")


def test_a_tournaments_sheet_can_stop_on_time_but_takes_no_stake_or_other_names(hall):
    event, ann, _ = paired(hall, round_seconds=600)
    keeper = GameKeeper(event, ann)
    for amendment in ({"stake": PENNY}, {"names": ["X", "Y"]}):
        assert refusal(keeper.attempt(amend=amendment)) == (422, "tournament-sheet")
    keeper.add(knock(1, 2, 32))
    stopped = keeper.change(amend={"stopped": True})
    assert (stopped["finished"], stopped["winner"], stopped["deal_points"]) == (True, 1, [0, 30])
    assert agree(event, ann, keeper)["reports"][0]["points"] == [0, 30]
    keeper.change(amend={"stopped": False})
    assert event.do("GET")["rounds"][0]["pairs"][0]["reports"] == [None, None]
    assert not ann.ok("POST", f"{keeper.path}/next")["for_tournament"]


def test_a_guest_and_a_deleted_player_are_named_in_the_readers_language(hall):
    event, guest, bo = hall.run(rounds=1), Client(hall.url), hall.member()
    guest.ok("PUT", "/me/guest-name", name="Gus")
    for player in (guest, bo):
        event.enter(player)
    event.pair()
    keeper = GameKeeper(event, bo)
    bo.ok("PUT", "/language", language="de")
    paths = (keeper.path, "/pads", f"{keeper.path}/sheet.csv", f"{event.path}/standings.csv")
    assert [path for path in paths if "Gast Gus" not in bo.get(path).text] == []
    guest.ok("POST", "/me/delete")
    assert [path for path in paths if "Gelöschter Spieler" not in bo.get(path).text] == []


def test_a_deleted_name_leaves_a_sheet_whose_game_the_ladder_has_forgotten(hall):
    event = hall.run(players=2, format="ladder")
    ann, bo = event.players["e1"], event.players["e2"]
    event.do("POST", "/challenges", bo, opponent="e1")
    path = f"/pads/{bo.ok('POST', f'{event.path}/rounds/0/pairs/0/pad')['id']}"
    event.do("DELETE", "/challenges/0", bo)
    event.do("DELETE", "/entrants/e1", ann)
    ann.ok("POST", "/me/delete", password=PASSWORD)
    assert bo.ok("GET", path)["names"][1] == "Deleted player"
