"""A running room with an organiser, who adds members as the page does."""

from pathlib import Path

from sqlalchemy import update

from ginrummy.store.schema import players
from tests.players.people import connected, member, nobody

FILES = Path(__file__).with_name("files")


def organiser(url, database, name):
    player = member(url, name)
    with connected(database) as connection:
        connection.execute(update(players).where(players.c.id == player.id).values(organiser_since=1))
    return player


def secret_of(link):
    return link.partition("#")[2]


class Club:
    def __init__(self, url, database):
        self.url, self.database = url, database
        self.organiser = organiser(url, database, "Olive")

    def post(self, path, **body):
        """From a device that nobody is signed in on."""
        with nobody(self.url) as visitor:
            return visitor.post(path, json=body)

    def preview(self, data, **choice):
        return self.organiser.post("/organiser/import/preview", content=data, params=choice)

    def add(self, rows):
        members = [{key: row[key] for key in ("row", "listed", "namesakes", "name")} for row in rows]
        return self.organiser.ok("POST", "/organiser/import", members=members)["rows"]

    def add_one(self, name):
        return self.add([{"row": 1, "listed": name, "namesakes": 0, "name": name}])[0]["id"]

    def card(self, player_id):
        """The secret of a new card."""
        return secret_of(
            self.organiser.ok("POST", "/organiser/cards", players=[player_id])["cards"][0]["link"]
        )
