"""A name that becomes reserved, as a new bot's does, stays with the member who has it."""

from sqlalchemy import update

from ginrummy.store.accounts.names import name_columns
from ginrummy.store.schema import players
from tests.players.people import PASSWORD, connected, member, refusal, sign_in
from tests.support.serving import Client, running_room


def test_a_member_called_veteran_still_signs_in_and_plays_the_bot(sqlite_url):
    with running_room(sqlite_url) as url:
        ann = member(url, "Ann")
        taking = ann.post("/me/name", json={"name": "Veteran", "password": PASSWORD})
        assert refusal(taking) == (422, "reserved-name")
        with connected(sqlite_url) as connection:
            connection.execute(update(players).where(players.c.id == ann.id).values(name_columns("Veteran")))
        seats = Client(url, sign_in(url, "veteran").json()["token"]).open("bot:veteran")["seats"]
        assert [(seat["name"], seat["bot"]) for seat in seats] == [
            ("Veteran", None),
            ("Veteran bot", "veteran"),
        ]
