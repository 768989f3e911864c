"""Finding a player by name, in a room that has been upgraded."""

from sqlalchemy import insert

from ginrummy.store.accounts import search
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.db.engines import connect, parse_url, writing
from ginrummy.store.db.revisions import upgrade
from ginrummy.store.schema import players

NAMES = [
    "Ann",
    "Ann Lee",
    "Joanna",
    "José Núñez",
    "Jürgen Groß",
    "Mueller",
    "O’Brien",
    "Søren",
    "Иван",
    "100%",
]
FINDS = {
    "ANN": ["Ann", "Ann Lee", "Joanna"],
    "  lee,  ann ": ["Ann Lee"],
    "annlee": ["Ann Lee"],
    "jose nunez": ["José Núñez"],
    "Jose\u0301": ["José Núñez"],
    "jurgen": ["Jürgen Groß"],
    "Juergen Gross": ["Jürgen Groß"],
    "müller": ["Mueller"],
    "o'brien": ["O’Brien"],
    "soren": ["Søren"],
    "иВА": ["Иван"],
    "100%": ["100%"],
    **{nothing: [] for nothing in ("", " ", "%", "_", "\0", "zzz", "guest")},
}


def test_names_from_before_the_upgrade_are_found_however_they_are_typed(database_url):
    engine = connect(parse_url(database_url))
    with writing(engine) as connection:
        upgrade(connection, "0002")
        for number, name in enumerate(NAMES):
            row = {
                "id": f"{number:016x}",
                "name": name,
                "name_key": name,
                "created_at": 0,
                "registered_at": 1,
            }
            connection.execute(insert(players), row)
        upgrade(connection)
        guest, _ = create_guest(connection, 0, 0)
        wanted = FINDS | {guest.name.upper(): [guest.name], guest.name[-5:]: [guest.name]}
        got = {
            typed: [each.name for each in search.search_players(connection, typed, None)] for typed in wanted
        }
    engine.dispose()
    assert got == wanted
