"""Open tables, health, the audit and backups."""

import re
import tempfile

from ginrummy.durations import DAY_MS
from ginrummy.store.club import overview
from ginrummy.store.club.log import log_act
from tests.club.people import logged, page, set_role
from tests.operations.servers import wait_for
from tests.players.people import PASSWORD, connected, dealt, member, refusal, sign_in
from tests.support.serving import running_room


def test_a_stuck_table_is_found_and_closed_with_its_stakes_returned(database_url, url, olive, monkeypatch):
    monkeypatch.setattr(overview, "PAGE_SIZE", 1)
    ann, bob = member(url, "Ann"), member(url, "Bob")
    stuck, own = dealt(ann, bob, "invite", terms={"stake": 500}), olive.open()
    first = olive.ok("GET", "/organiser/tables")
    second = olive.ok("GET", f"/organiser/tables?after={first['next']}")
    assert [each["id"] for each in first["tables"] + second["tables"]] == [stuck["id"], own["id"]]
    assert olive.ok("GET", "/organiser/tables?search=bo") == {**first, "next": None}
    shown = olive.get("/organiser/tables").text + page(olive, "/organiser/tables").text
    assert [
        card for card in stuck["view"]["hand"] if re.search(rf"\b{card}\b", shown.replace(stuck["id"], ""))
    ] == []
    assert refusal(olive.get(f"/tables/{stuck['id']}")) == (403, "private-table")

    assert refusal(olive.post(f"/organiser/tables/{own['id']}/close")) == (403, "own-table")
    for _ in range(2):
        olive.ok("POST", f"/organiser/tables/{stuck['id']}/close")
    assert ann.table(stuck["id"])["status"] == "finished"
    assert [each.ok("GET", "/me")["balance"] for each in (ann, bob)] == [100_000] * 2
    assert logged(olive)[1:] == [("Olive", f"Closed a table where {name} sat") for name in ("Ann", "Bob")]


def test_health_warns_of_what_needs_attention(url, database, olive, clock):
    def warnings():
        return {each["name"] for each in olive.ok("GET", "/organiser/health")["checks"] if not each["ok"]}

    assert warnings() - {"disk"} == {"backup", "organisers", "address"}
    set_role(olive, member(url, "Ann"), True)
    with connected(database) as connection:
        log_act(connection, olive.id, "backup", clock())
    assert warnings() - {"disk"} == {"address"}
    for host, warned in (("192.168.1.5:8000", set()), ("club.example", {"address"})):
        olive.headers["Host"] = host
        assert warnings() - {"disk"} == warned
    clock.skipped_ms = 14 * DAY_MS
    assert "backup" in warnings()


def test_a_backup_needs_the_password_downloads_once_and_restores(
    database_url, url, olive, run, tmp_path, monkeypatch
):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    ann = member(url, "Ann")
    set_role(olive, ann, True)
    assert refusal(olive.post("/organiser/backups", json={"password": "a guess"})) == (403, "wrong-password")
    path = olive.ok("POST", "/organiser/backups", password=PASSWORD)["path"]
    assert page(ann, path).status_code == 403
    reply = page(olive, path)
    assert re.fullmatch(r'attachment; filename="ginrummy-[\d-]+\.db"', reply.headers["content-disposition"])
    assert page(olive, path).status_code == 404
    assert logged(olive)[2:] == [("Olive", "Downloaded a backup")]
    wait_for(lambda: not any(scratch.iterdir()))

    (tmp_path / "saved.db").write_bytes(reply.content)
    restored = f"sqlite:///{tmp_path / 'restored.db'}"
    (copied,) = run("restore", tmp_path / "saved.db", "--database", restored, "--json").json
    assert (copied["players"], copied["checksum"]) == (2, "matches")
    with running_room(restored) as other:
        assert sign_in(other, "Olive").status_code == 200


def test_the_audit_reports_books_that_do_not_balance(url, database, olive):
    with connected(database) as connection:
        connection.exec_driver_sql("UPDATE accounts SET balance = balance + 1 WHERE id LIKE 'player:%'")
    findings = olive.ok("GET", "/organiser/audit")
    assert not findings["ok"]
    assert olive.id in " ".join(findings["differences"])
