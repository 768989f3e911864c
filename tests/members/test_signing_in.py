"""One-time links, recovery codes, a second device, and guests' names."""

import pytest
from sqlalchemy import select, update

from ginrummy.accounts.links import MEMBER_CARD, OTHER_DEVICE, PASSWORD_RESET
from ginrummy.accounts.recovery_codes import read_code
from ginrummy.room.runtime.room_clock import wall_clock_ms
from ginrummy.store.accounts.idle_guests import remove_idle_guests
from ginrummy.store.accounts.links import make_link
from ginrummy.store.accounts.player_lookup import find_player
from ginrummy.store.club.bans import unban
from ginrummy.store.schema import links, metadata, players
from tests.members.club import secret_of
from tests.players.people import PASSWORD, connected, dealt, member, refusal, sign_in
from tests.support.serving import Client

DEAD = (404, "dead-link")
WRONG_CODE = (401, "wrong-recovery-code")
NEW_PASSWORD = "battery staple"


def device_link(player):
    return secret_of(player.ok("POST", "/me/device-link")["link"])


def age_links(club, by_ms):
    with connected(club.database) as connection:
        connection.execute(update(links).values(expires_at=links.c.expires_at - by_ms))


def recover(club, name, code):
    return club.post("/recover", name=name, recovery_code=code, new_password=NEW_PASSWORD)


def test_a_link_survives_being_looked_at_and_a_refused_password(club):
    secret = club.card(club.add_one("Ann Lee"))
    assert club.organiser.get(f"{club.url}/set-password#{secret}").status_code == 200
    assert club.post("/password-link/check", secret=secret).json()["name"] == "Ann Lee"
    assert refusal(club.post("/password-link", secret=secret, password="password"))[1] == "weak-password"
    assert refusal(club.post("/device-link", secret=secret)) == DEAD
    typed = f" {secret.upper().replace('-', ' ')} "
    assert club.post("/password-link", secret=typed, password=PASSWORD).json()["recovery_code"]
    assert refusal(club.post("/password-link", secret=secret, password=NEW_PASSWORD)) == DEAD
    assert sign_in(club.url, "Ann Lee").status_code == 200


def test_each_kind_of_link_runs_out_in_its_own_time(club):
    card, device = club.card(club.add_one("Bo Ray")), device_link(Client(club.url))
    age_links(club, OTHER_DEVICE.lifetime_ms)
    assert refusal(club.post("/device-link", secret=device)) == DEAD
    assert club.post("/password-link/check", secret=card).status_code == 200
    age_links(club, MEMBER_CARD.lifetime_ms)
    assert refusal(club.post("/password-link/check", secret=card)) == DEAD


def test_a_reset_link_signs_out_every_device_and_waits_out_a_ban(club):
    player = member(club.url, "Cy Dean")
    with connected(club.database) as connection:
        secret = make_link(connection, PASSWORD_RESET, player.id, wall_clock_ms())
        connection.execute(update(players).where(players.c.id == player.id).values(banned_at=1))
    assert refusal(club.post("/password-link", secret=secret, password=NEW_PASSWORD)) == (403, "banned")
    with connected(club.database) as connection:
        unban(connection, player.id)
    assert club.post("/password-link", secret=secret, password=NEW_PASSWORD).status_code == 200
    assert player.get("/me").status_code == 401


def test_the_database_holds_no_secret(club):
    made = club.post("/register", name="Di Fox", password=PASSWORD).json()
    secrets = [made["recovery_code"], device_link(Client(club.url, made["token"]))]
    with connected(club.database) as connection:
        stored = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "Di Fox" in stored
    assert [each for each in secrets if each in stored or "".join(filter(str.isalnum, each)) in stored] == []


def test_a_recovery_code_works_once_and_signs_other_devices_out(club):
    made = club.post("/register", name="Zoë Hart", password=PASSWORD).json()
    phone, code = Client(club.url, made["token"]), made["recovery_code"]
    assert refusal(recover(club, "Olive", code)) == refusal(recover(club, "Nobody", code)) == WRONG_CODE
    assert refusal(recover(club, "Zoë Hart", code[:-1])) == (422, "bad-recovery-code")
    recovered = recover(club, "ZOË HART", code.replace(" ", "-")).json()
    assert phone.get("/me").status_code == 401
    assert refusal(recover(club, "Zoë Hart", code)) == WRONG_CODE
    assert sign_in(club.url, "Zoë Hart", NEW_PASSWORD).json()["id"] == made["id"]
    assert recover(club, "Zoë Hart", recovered["recovery_code"]).status_code == 200


def test_a_new_code_or_password_ends_the_old_code(club, run):
    player = member(club.url, "Gil Iles")
    assert refusal(player.post("/me/recovery-code", json={"password": "not it"})) == (403, "wrong-password")
    first, second = (player.ok("POST", "/me/recovery-code", password=PASSWORD) for _ in range(2))
    assert refusal(recover(club, "Gil Iles", first["recovery_code"])) == WRONG_CODE
    third = player.ok("POST", "/me/password", password=PASSWORD, new_password=NEW_PASSWORD)
    assert refusal(recover(club, "Gil Iles", second["recovery_code"])) == WRONG_CODE
    assert run("reset-password", "Gil Iles", "--database", club.database).status == 0
    assert refusal(recover(club, "Gil Iles", third["recovery_code"])) == WRONG_CODE


def test_guesses_at_a_code_are_limited(club):
    assert [recover(club, "Jo King", "1" * 20).status_code for _ in range(11)] == [401] * 10 + [429]


@pytest.mark.parametrize(
    "typed", ["0158 2000 1111 2222 3333", " OlSB-Z000–Ii11.2222\n3333 ", "０１５８ ٢٠٠٠ 1111,2222/3333"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "01582000111122223333"


def test_a_guest_carries_their_seat_to_another_device_once(club):
    guest = Client(club.url)
    table = dealt(guest, Client(club.url))
    replaced, secret = device_link(guest), device_link(guest)
    assert refusal(club.post("/device-link", secret=replaced)) == DEAD
    assert refusal(club.post("/password-link", secret=secret, password=PASSWORD)) == DEAD
    assert club.post("/device-link/check", secret=secret).json()["id"] == guest.ok("GET", "/me")["id"]
    tablet = Client(club.url, club.post("/device-link", secret=secret).json()["token"])
    assert tablet.table(table["id"])["view"]["hand"] == guest.table(table["id"])["view"]["hand"]
    assert refusal(club.post("/device-link", secret=secret)) == DEAD


def test_a_device_link_cannot_outlive_what_made_it(club):
    player = member(club.url, "Kit Lowe")
    program = Client(club.url, player.ok("POST", "/me/tokens", label="bot", password=PASSWORD)["token"])
    assert refusal(program.post("/me/device-link")) == (403, "api-token")
    secret = device_link(player)
    player.ok("POST", "/sign-out")
    assert refusal(club.post("/device-link", secret=secret)) == DEAD


def test_a_guests_name_is_marked_and_cannot_be_a_members(club):
    guest = Client(club.url)
    refused = {"OLIVE": "name-taken", "0live": "name-taken", "Admin": "reserved-name", "12345": "bad-name"}
    for name, code in {**refused, "x" * 27: "long-name"}.items():
        assert refusal(guest.put("/me/guest-name", json={"name": name}))[1] == code
    for typed in ("Mary Nash", " guest Mary Nash"):
        assert guest.ok("PUT", "/me/guest-name", name=typed)["name"] == "Guest Mary Nash"
    assert dealt(guest, Client(club.url))["seats"][0]["name"] == "Guest Mary Nash"
    with connected(club.database) as connection:
        assert find_player(connection, "guest mary nash").guest
    assert refusal(club.post("/register", name="Guest Mary Nash", password=PASSWORD))[1] == "reserved-name"
    assert refusal(member(club.url, "Mary Nash").put("/me/guest-name", json={"name": "May"}))[0] == 409


def test_an_idle_guest_is_removed_with_their_link(club):
    guest = Client(club.url)
    device_link(guest)
    with connected(club.database) as connection:
        remove_idle_guests(connection, wall_clock_ms() + MEMBER_CARD.lifetime_ms)
    assert guest.get("/me").status_code == 401
