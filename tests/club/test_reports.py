"""Players' reports, and what export and deletion do with reports, bans and the log."""

import json

from ginrummy.durations import DAY_MS
from ginrummy.store.accounts.idle_guests import remove_idle_guests
from ginrummy.store.club.reports import MAX_OPEN_REPORTS
from tests.club.people import logged, page, set_role
from tests.players.people import PASSWORD, connected, dealt, member, refusal
from tests.support.serving import Client


def report(reporter, player_id, **body):
    return reporter.post("/reports", json={"player": player_id, "reason": "chat", **body})


def queue(organiser, closed=False):
    return organiser.get("/organiser/reports", params={"closed": closed}).json()["reports"]


def quarrel(url):
    ann, pest = member(url, "Ann"), member(url, "Pest")
    table_id = dealt(ann, pest)["id"]
    ann.ok("POST", f"/tables/{table_id}/chat", text="Good luck")
    pest.ok("POST", f"/tables/{table_id}/chat", text="<i>You fool</i>")
    return ann, pest, table_id


def test_a_report_keeps_the_chat_even_after_a_block(database_url, url, olive):
    ann, pest, table_id = quarrel(url)
    ann.ok("PUT", f"/blocks/{pest.id}")
    for _ in range(2):
        assert report(ann, pest.id, table=table_id, note="Again").status_code == 200
    (only,) = queue(olive)
    assert (only["reporter"]["name"], only["player"]["name"], only["note"]) == ("Ann", "Pest", "Again")
    said = [(line["player"], line["text"]) for line in only["chat"]]
    assert said == [(ann.id, "Good luck"), (pest.id, "<i>You fool</i>")]
    assert "&lt;i&gt;You fool" in page(olive, "/organiser/reports").text

    for _ in range(2):
        olive.ok("POST", f"/organiser/reports/{only['id']}/close")
    assert (len(queue(olive)), len(queue(olive, closed=True))) == (0, 1)
    assert logged(olive)[1:] == [("Olive", "Dealt with a report about Pest")]
    assert refusal(olive.post(f"/organiser/reports/{2**40}/close")) == (404, "no-report")


def test_reports_are_limited_and_nobody_can_hand_in_another_tables_chat(url, olive):
    ann, pest, table_id = quarrel(url)
    assert refusal(report(member(url, "Nosy"), pest.id, table=table_id)) == (403, "not-opponent")
    assert refusal(report(Client(url), pest.id)) == (403, "not-opponent")
    assert refusal(report(ann, ann.id))[1] == "report-self"
    assert refusal(report(ann, "bot:club")) == (404, "no-player")
    assert refusal(report(ann, pest.id, note="x" * 501)) == (422, "long-note")
    statuses = [report(ann, pest.id, note=str(n)).status_code for n in range(MAX_OPEN_REPORTS + 1)]
    assert statuses == [200] * MAX_OPEN_REPORTS + [409]
    assert len(queue(olive)) == MAX_OPEN_REPORTS


def test_a_report_about_an_organiser_is_left_to_the_others(url, olive):
    ann, bob = member(url, "Ann"), member(url, "Bob")
    report(ann, olive.id)
    (only,) = queue(olive)
    set_role(olive, bob, True)
    assert (queue(olive), queue(bob)) == ([], [only])
    assert refusal(olive.post(f"/organiser/reports/{only['id']}/close")) == (404, "no-report")


def test_an_export_has_reports_and_bans_and_deletion_erases_their_words(url, olive):
    ann, pest, table_id = quarrel(url)
    report(ann, pest.id, table=table_id, note="Every week")
    assert pest.ok("GET", "/me/export")["reports_received"] == []
    olive.ok("POST", f"/organiser/reports/{queue(olive)[0]['id']}/close")
    olive.ok("PUT", f"/organiser/members/{pest.id}/ban", reason="Called Ann a fool")
    olive.ok("DELETE", f"/organiser/members/{pest.id}/ban")

    assert ann.ok("GET", "/me/export")["reports_made"][0]["note"] == "Every week"
    exported = pest.ok("GET", "/me/export")
    assert [set(each) for each in exported["reports_received"]] == [{"reason", "closed_at"}]
    assert "Called Ann a fool" in json.dumps(exported["organiser_log"])

    pest.ok("POST", "/me/delete", password=PASSWORD)
    assert queue(olive, closed=True) == []
    assert logged(olive)[-1] == ("Olive", "Lifted the ban on Deleted player")
    log = olive.get("/organiser/log").text
    assert "Pest" not in log
    assert "fool" not in log


def test_an_idle_guest_whom_a_report_or_the_log_names_is_kept(url, database, olive, clock):
    reported, banned, idle = (Client(url).ok("GET", "/me")["id"] for _ in range(3))
    report(olive, reported, reason="name")
    olive.ok("PUT", f"/organiser/members/{banned}/ban", reason="Rude")
    olive.ok("DELETE", f"/organiser/members/{banned}/ban")
    with connected(database) as connection:
        remove_idle_guests(connection, clock() + 31 * DAY_MS)
    statuses = [olive.get(f"/organiser/members/{each}").status_code for each in (reported, banned, idle)]
    assert statuses == [200, 200, 404]
