"""Finding members, and their passwords, bans and wallets."""

from ginrummy.durations import DAY_MS
from ginrummy.store.club import members
from tests.club.people import logged, page
from tests.operations.servers import wait_for
from tests.players.people import PASSWORD, assert_signed_out, dealt, member, receive, refusal, sign_in
from tests.support.serving import Client


def test_members_are_found_by_any_part_of_a_present_or_former_name(database_url, url, olive, monkeypatch):
    monkeypatch.setattr(members, "PAGE_SIZE", 2)
    zoe, _, bob = (member(url, name) for name in ("Zoë Lee", "ann lee", "Bob"))
    bob.ok("POST", "/me/name", name="Robert", password=PASSWORD)
    guest = Client(url).ok("GET", "/me")["name"]

    def found(**params):
        reply = olive.get("/organiser/members", params=params).json()
        later = found(**params | {"after": reply["next"]}) if reply["next"] else []
        return [each["name"] for each in reply["members"]] + later

    assert found() == ["ann lee", "Olive", "Robert", "Zoë Lee"]
    assert found(search=" LEE\0") == ["ann lee", "Zoë Lee"]
    assert found(search="zoe") == found(search=zoe.id) == ["Zoë Lee"]
    assert (found(search="bob"), found(search="%")) == (["Robert"], [])
    assert (found(group="guests", search=guest), found(group="organisers")) == ([guest], ["Olive"])
    assert olive.ok("GET", "/organiser/members")["counts"] == {
        "members": 4,
        "organisers": 1,
        "banned": 0,
        "guests": 1,
    }
    assert refusal(olive.get("/organiser/members?after=x")) == (422, "bad-page")
    assert refusal(olive.get("/organiser/members/%00")) == (404, "no-player")
    assert "after=" in page(olive, "/organiser/members?search=e").text


def test_only_the_newest_reset_link_sets_a_password(url, olive):
    ann = member(url, "Ann")
    older, newer = (olive.ok("POST", f"/organiser/members/{ann.id}/reset-link")["link"] for _ in range(2))
    assert ann.get("/me").status_code == 200

    def use(link):
        body = {"secret": link.partition("#")[2], "password": "a new one at last"}
        return Client(url).post("/password-link", json=body).status_code

    assert (use(older), use(newer), use(newer)) == (404, 200, 404)
    assert (ann.get("/me").status_code, sign_in(url, "Ann", "a new one at last").status_code) == (401, 200)
    assert logged(olive)[-1] == ("Olive", "Made a link for Ann to choose a new password")


def test_a_ban_tells_its_reason_and_end_and_then_lifts_itself(url, olive, clock):
    ann, pest = member(url, "Ann"), member(url, "Pest")
    table = dealt(ann, pest)
    clock.skipped_ms = 1_900_000_000_000 - clock()
    with pest.socket("/lobby/live") as socket:
        receive(socket)
        olive.ok("PUT", f"/organiser/members/{pest.id}/ban", reason="<b>Rude</b> {x}", days=2)
        assert_signed_out(socket)
    assert ann.table(table["id"])["result"]["winner"] == 0
    for reply in (pest.get("/me"), sign_in(url, "Pest")):
        error = reply.json()["error"]
        assert error["code"] == "banned"
        assert all(part in error["message"] for part in ("<b>Rude</b> {x}", "19", "March", "2030"))
    assert "&lt;b&gt;Rude" in page(pest, "/lobby").text

    clock.skipped_ms += 2 * DAY_MS
    wait_for(lambda: pest.get("/me").status_code == 200)
    assert logged(olive)[1:] == [
        ("Olive", "Banned Pest for 2 days"),
        (None, "The ban on Pest came to its end"),
    ]


def test_a_later_ban_replaces_the_end_of_an_earlier_one(url, olive):
    pest = member(url, "Pest")
    route = f"/organiser/members/{pest.id}/ban"
    assert refusal(olive.put(route, json={"reason": " "})) == (422, "bad-reason")
    olive.ok("PUT", route, reason="Rude", days=1)
    assert olive.ok("PUT", route, reason="Ruder")["ban"]["ends_at"] is None
    assert olive.ok("DELETE", route)["ban"] is olive.ok("DELETE", route)["ban"] is None
    assert [text for _, text in logged(olive)[2:]] == [
        "Banned Pest with no end date",
        "Lifted the ban on Pest",
    ]


def test_a_credit_sent_twice_is_paid_once_and_a_debit_cannot_overdraw(url, olive):
    ann = member(url, "Ann")
    route = f"/organiser/members/{ann.id}/credits"
    for _ in range(2):
        assert olive.ok("POST", route, amount=250, reason="Prize", key="k1")["balance"] == 100_250
    for amount, code in ((-100_251, "too-little-money"), (0, "bad-amount"), (10**30, "bad-field")):
        assert refusal(olive.post(route, json={"amount": amount, "reason": "No"}))[1] == code
    assert olive.ok("POST", route, amount=-100_250, reason="All of it")["balance"] == 0
    assert logged(olive)[1:] == [("Olive", "Gave £2.50 to Ann"), ("Olive", "Took £1,002.50 from Ann")]


def test_what_the_commands_do_is_logged_too(url, database, olive, run, clock):
    ann = member(url, "Ann")
    run("ban", "Ann", "--reason", "Stalling", "--days", "1", "--database", database)
    assert "Stalling" in ann.get("/me").json()["error"]["message"]
    clock.skipped_ms = DAY_MS
    wait_for(lambda: ann.get("/me").status_code == 200)
    for command in ("ban Ann", "unban Ann", "credit Ann 5 --reason Prize", "reset-password Ann"):
        assert run(*command.split(), "--database", database).status == 0
    assert [text for actor, text in logged(olive)[1:] if actor is None] == [
        "Banned Ann for 1 day",
        "The ban on Ann came to its end",
        "Banned Ann with no end date",
        "Lifted the ban on Ann",
        "Gave £5.00 to Ann",
        "Gave Ann a new password",
    ]
