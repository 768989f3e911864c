"""Adding members, by the command and by the organiser's routes."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from ginrummy.accounts.member_list.listing import MAX_FILE_BYTES
from ginrummy.store.schema import club_log
from tests.members.club import FILES, Club, secret_of
from tests.members.test_reading import CLUB, CLUB_LEFT_OUT
from tests.players.people import PASSWORD, connected, member, refusal, sign_in
from tests.support.serving import Client, running_room


def test_the_command_adds_each_member_once_with_a_link_that_works_once(database_url, run):
    command = ("import-members", FILES / "club.xlsx", "--database", database_url, "--json")
    with running_room(database_url) as url:
        club = Club(url, database_url)
        [first] = run(*command).json
        assert [each["name"] for each in first["added"]] == [name for _, name in CLUB]
        assert [each["row"] for each in first["skipped"]] == list(CLUB_LEFT_OUT)
        assert refusal(sign_in(url, "Ann Lee", "")) == (401, "wrong-password")

        secret = secret_of(first["added"][0]["link"])
        with ThreadPoolExecutor(3) as pool:
            tries = list(
                pool.map(lambda _: club.post("/password-link", secret=secret, password=PASSWORD), "abc")
            )
        assert sorted(each.status_code for each in tries) == [200, 404, 404]
        ann = Client(url, sign_in(url, "ann lee").json()["token"])
        assert (ann.ok("GET", "/me")["guest"], ann.ok("GET", "/me")["balance"]) == (False, 100_000)
        ann.ok("POST", "/me/name", name="Annie", password=PASSWORD)

        [second] = run(*command).json
        assert second["added"] == []
        assert second["skipped"][0] == {"row": 4, "name": "Ann Lee", "why": "Already a member, as “Annie”."}
        assert ann.ok("GET", "/me/export")["listed_as"] == "ann lee"
        ann.ok("POST", "/me/delete", password=PASSWORD)
    assert run("audit", "--database", database_url).status == 0


def test_the_command_names_the_flag_that_settles_a_question(club, run, tmp_path):
    (file := tmp_path / "list.txt").write_text("Fox,Di\n")
    command = ("import-members", file, "--database", club.database)
    unclear = run(*command)
    assert unclear.status == 2
    assert "A (“Fox”) and B (“Di”)" in unclear.err
    assert "--columns" in unclear.err
    assert run(*command, "--columns", "B,A", "--dry-run").out == "Di Fox\nWould add 1; skipped 0.\n"
    assert "Di Fox  http://127.0.0.1:8000/set-password#" in run(*command, "--columns", "B,A").out
    assert run("import-members", tmp_path / "none.csv", "--database", club.database).status == 2


def test_a_second_person_of_one_name_is_added_under_another_and_known_next_time(club):
    member(club.url, "Eve Hart").ok("POST", "/me/name", name="Evie", password=PASSWORD)
    data = b"Name\nJohn Hay\nJohn Hay\nEve Hart\nOIive\n"
    first, second, eve, look_alike = club.preview(data).json()["rows"]
    assert first["why"] is None
    assert (eve["member"], eve["why"]) == ("registered", "Already a member, as “Evie”.")
    assert "looks too much like" in look_alike["why"]
    assert [bool(row["id"]) for row in club.add([first, second, first, eve])] == [True, False, False, False]
    mended = club.add([{**second, "name": "John B. Hay"}, {**eve, "name": "john b. hay"}])
    assert [row["why"] for row in mended] == [None, "The name “john b. hay” is taken. Choose another."]
    again = club.preview(data).json()["rows"]
    assert [row["why"] for row in again[:2]] == ["Already a member.", "Already a member, as “John B. Hay”."]
    with connected(club.database) as connection:
        logged = connection.execute(select(club_log).filter_by(actor_id=club.organiser.id)).all()
    assert [(each.act, each.details) for each in logged] == [("members-imported", {"count": 1})] * 2


def test_cards_can_be_printed_again_until_one_is_used(club):
    player_id = club.add_one("Gil Iles")
    first, second = club.card(player_id), club.card(player_id)
    assert {"id": player_id, "name": "Gil Iles"} in club.organiser.ok("GET", "/organiser/cards")["players"]
    assert club.post("/password-link", secret=first, password=PASSWORD).status_code == 200
    assert refusal(club.post("/password-link/check", secret=second)) == (404, "dead-link")
    assert "Gil Iles" not in str(club.organiser.ok("GET", "/organiser/cards"))
    assert (
        club.organiser.ok("POST", "/organiser/cards", players=[player_id, club.organiser.id])["cards"] == []
    )


@pytest.mark.parametrize(
    ("data", "choice", "expected"),
    [
        (b"x" * (MAX_FILE_BYTES + 1), {}, (413, "too-large")),
        (b"Ann Lee", {"column": "Z"}, (422, "no-such-column")),
        (b"Ann Lee", {"first_row": 0}, (422, "bad-field")),
    ],
    ids=["size", "column", "row"],
)
def test_a_bad_preview_is_refused(club, data, choice, expected):
    assert refusal(club.preview(data, **choice)) == expected


def test_only_an_organiser_may_import_or_make_cards(club):
    for player in (Client(club.url), member(club.url, "Kit Lowe")):
        replies = [
            player.post("/organiser/import/preview", content=b"Ann Lee"),
            player.post("/organiser/import", json={"members": []}),
            player.post("/organiser/cards", json={"players": []}),
            player.get("/organiser/cards"),
        ]
        assert set(map(refusal, replies)) == {(403, "not-organiser")}


def test_a_dry_run_leaves_a_backup_as_it_was(club, run, tmp_path):
    backup = tmp_path / "backup.db"
    assert run("backup", backup, "--database", club.database).status == 0
    before = backup.read_bytes()
    tried = run("import-members", FILES / "club.xlsx", "--dry-run", "--database", f"sqlite:///{backup}")
    assert f"Would add {len(CLUB)}" in tried.out
    assert backup.read_bytes() == before
