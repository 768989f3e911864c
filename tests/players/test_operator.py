"""`reset-password`, `ban` and `unban`, on a room that is running."""

from tests.players.people import assert_signed_out, member, receive, refusal, resigned, sign_in
from tests.support.serving import Client, running_room


def test_a_reset_password_works_at_once_even_after_too_many_guesses(database_url, run):
    with running_room(database_url, {"rate_limits": True}) as url:
        zoe = member(url, "Zoë")
        assert [sign_in(url, "Zoë", "forgotten").status_code for _ in range(11)][-1] == 429
        (reset,) = run("reset-password", "ZOE\u0308", "--database", database_url, "--json").json
        assert (zoe.get("/me").status_code, sign_in(url, "Zoë").status_code) == (401, 401)
        assert sign_in(url, "Zoë", reset["password"]).json()["id"] == zoe.id
        guest = Client(url).ok("GET", "/me")["name"]
    for name, cause in ((guest, "has not registered"), ("Nobody", "No player")):
        ran = run("reset-password", name, "--database", database_url)
        assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


def test_a_ban_shuts_a_player_out_and_lifting_it_restores_everything(url, database_url, run):
    ann, pest = member(url, "Ann"), member(url, "Pest")
    resigned(pest, ann, rated=True)
    board = ann.ok("GET", "/leaderboard")
    with pest.socket("/lobby/live") as socket:
        receive(socket)
        assert "Pest is banned" in run("ban", "pest", "--database", database_url).out
        assert_signed_out(socket)
    assert refusal(pest.get("/me")) == refusal(sign_in(url, "Pest")) == (403, "banned")
    assert [each["name"] for each in ann.ok("GET", "/leaderboard")["players"]] == ["Ann"]
    assert ann.get(f"/players/{pest.id}").status_code == 404

    assert run("unban", pest.id, "--database", database_url, "--json").json[0]["banned"] is False
    assert pest.ok("GET", "/leaderboard") == board
