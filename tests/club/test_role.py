"""Becoming an organiser, and what one may do to another."""

import pytest

from ginrummy.errors import ForbiddenError
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.store.club.bans import ban_player
from ginrummy.store.club.organisers import first_organiser_secret
from tests.club.people import logged, page, set_role
from tests.operations.servers import wait_for
from tests.players.people import PASSWORD, connected, dealt, member, nobody, refusal
from tests.support.serving import Client


def new_secret(database):
    with connected(database) as connection:
        return first_organiser_secret(connection, wall_clock_ms())


def claim(player, secret):
    return player.post("/first-organiser", json={"secret": secret})


def test_only_the_link_makes_the_first_organiser_and_only_once(url, database):
    first, ann = member(url, "First"), member(url, "Ann")
    earlier, secret = new_secret(database), new_secret(database)
    assert refusal(first.get("/organiser/log")) == (403, "not-organiser")
    assert refusal(claim(first, "a-guess")) == (404, "dead-link")
    assert refusal(claim(Client(url), secret)) == (403, "guest")
    assert page(first, f"/first-organiser#{secret}").status_code == 200
    first.ok("POST", "/first-organiser/check", secret=secret)

    assert claim(ann, secret).status_code == 200
    assert logged(ann) == [("Ann", "Became the first organiser")]
    assert refusal(claim(first, secret)) == refusal(claim(first, earlier)) == (404, "dead-link")
    assert new_secret(database) is None


def test_the_command_appoints_a_member_and_ends_the_link(url, database, run):
    ann, secret = member(url, "Ann"), new_secret(database)
    for _ in range(2):
        made = run("organiser", "ann", "--database", database, "--json").json
        assert made == [{"id": ann.id, "name": "Ann", "organiser": True}]
    assert logged(ann) == [(None, "Made Ann an organiser")]
    assert refusal(claim(member(url, "Bob"), secret)) == (404, "dead-link")
    ran = run("organiser", Client(url).ok("GET", "/me")["name"], "--database", database)
    assert (ran.status, "must register" in ran.err) == (2, True)


def test_organisers_appoint_and_remove_with_their_password_but_never_the_last(url, olive):
    ann = member(url, "Ann")
    assert refusal(set_role(olive, olive, False)) == (409, "last-organiser")
    assert refusal(set_role(olive, ann, True, "a guess")) == (403, "wrong-password")
    assert set_role(olive, ann, True).json()["organiser"] is True
    assert set_role(ann, olive, False).json()["organiser"] is False
    assert refusal(olive.get("/organiser/log")) == (403, "not-organiser")
    assert logged(ann)[1:] == [("Olive", "Made Ann an organiser"), ("Ann", "Removed Olive as an organiser")]


def test_no_organiser_can_ban_another_or_take_over_their_account(url, olive):
    ann = member(url, "Ann")
    kept = olive.ok("POST", f"/organiser/members/{ann.id}/reset-link")["link"].partition("#")[2]
    set_role(olive, ann, True)
    assert refusal(olive.post("/password-link/check", json={"secret": kept})) == (404, "dead-link")
    for target in (ann, olive):
        route = f"/organiser/members/{target.id}"
        assert refusal(olive.post(f"{route}/reset-link")) == (409, "is-organiser")
        assert refusal(olive.put(f"{route}/ban", json={"reason": "A coup"})) == (409, "is-organiser")


def test_an_act_is_undone_if_its_organiser_has_just_lost_the_role(url, database, olive):
    former, ann = member(url, "Former"), member(url, "Ann")
    with pytest.raises(ForbiddenError), connected(database) as connection:
        ban_player(connection, former.id, ann.id, "Spite", None, 1)
    assert ann.get("/me").status_code == 200


def test_the_last_organiser_cannot_leave_members_behind(url, database, olive):
    ann = member(url, "Ann")
    table = dealt(olive, ann)
    olive.ok("PATCH", "/organiser/club", members_only=True)
    assert refusal(olive.post("/me/delete", json={"password": PASSWORD})) == (409, "last-organiser")
    assert olive.table(table["id"])["status"] == "playing"

    ann.ok("POST", "/me/delete", password=PASSWORD)
    olive.ok("POST", "/me/delete", password=PASSWORD)
    wait_for(lambda: nobody(url).post("/guests").status_code == 200)
    assert claim(member(url, "Next"), new_secret(database)).status_code == 200
