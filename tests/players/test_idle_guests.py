"""Guests with nothing of their own are removed."""

import pytest
from sqlalchemy import delete, or_, select, update
from sqlalchemy.exc import IntegrityError

from ginrummy.store.accounts import sign_ins
from ginrummy.store.accounts.blocks import set_block
from ginrummy.store.accounts.deletion import erase_player
from ginrummy.store.accounts.idle_guests import MAX_GUESTS_AT_ONCE, REASONS_TO_KEEP, remove_idle_guests
from ginrummy.store.accounts.players import create_guest
from ginrummy.store.audit import audit
from ginrummy.store.club.bans import ban
from ginrummy.store.money.wallets import adjust
from ginrummy.store.schema import ledger, metadata, players
from tests.players.people import connected, nobody
from tests.support.rooms import FakeClock
from tests.support.serving import Client, running_room

DAY_MS = 24 * 3600 * 1000


def ids_in(connection):
    return set(connection.scalars(select(players.c.id)))


def test_idle_guests_go_in_batches_without_a_trace_and_the_books_balance(database_url):
    with connected(database_url) as connection:
        idle = [create_guest(connection, 1000, 1)[0].id for _ in range(MAX_GUESTS_AT_ONCE + 5)]
        credited, debited, banned = (create_guest(connection, 1000, 2)[0].id for _ in range(3))
        recent = create_guest(connection, 1000, DAY_MS + 1)[0].id
        ann = sign_ins.register(connection, None, "Ann", "-", 1000, 1)[0].id
        adjust(connection, credited, 5, "A prize", 2)
        adjust(connection, debited, -5, "A fine", 2)
        ban(connection, banned, 2)
        set_block(connection, ann, idle[0], blocked=True, at_ms=2)
        set_block(connection, idle[1], ann, blocked=True, at_ms=2)
        erase_player(connection, idle[2], None, 2)

        assert remove_idle_guests(connection, 31 * DAY_MS)
        assert len(ids_in(connection)) == 10
        assert not remove_idle_guests(connection, 31 * DAY_MS)
        assert ids_in(connection) == {credited, debited, banned, recent, ann}
        everything = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
        assert [each for each in idle if each in everything] == []
        assert audit(connection).differences == []
    with pytest.raises(IntegrityError, match="append-only"), connected(database_url) as connection:
        connection.execute(delete(ledger).where(ledger.c.destination == f"player:{recent}"))


def test_a_guest_from_before_visits_were_noted_gets_the_whole_time(sqlite_url):
    with connected(sqlite_url) as connection:
        guest = create_guest(connection, 1000, 1)[0].id
        connection.execute(update(players).values(idle_since=0))
        for day, left in ((500, {guest}), (530, {guest}), (531, set())):
            remove_idle_guests(connection, day * DAY_MS)
            assert ids_in(connection) == left


def test_a_room_keeps_guests_who_play_or_come_back_and_the_others_start_afresh(sqlite_url):
    clock = FakeClock()
    with running_room(sqlite_url, wall_clock=clock) as url:
        once, regular, player = Client(url), Client(url), Client(url)
        player.move(player.open(), "resign")
        clock.ms += 20 * DAY_MS
        regular.ok("GET", "/me")
        # Writes are committed in order, so the visit is noted once this one is.
        regular.ok("PUT", "/me/emblem", picture="owl", colour="teal")
    clock.ms += 11 * DAY_MS
    with running_room(sqlite_url, wall_clock=clock) as url:
        # The room's first batch is queued before this write.
        Client(url)
        assert [Client(url, each.token).get("/me").status_code for each in (once, regular, player)] == [
            401,
            200,
            200,
        ]
        with nobody(url, cookies={"ginrummy": once.token}) as browser:
            assert browser.get(f"{url}/visitor").json() == {"player": None}
            browser.post("/guests")
            assert browser.get("/me").json()["balance"] == 100_000


def test_a_guest_who_has_been_challenged_is_still_there_to_answer(sqlite_url):
    clock = FakeClock()
    with running_room(sqlite_url, wall_clock=clock) as url:
        guest_id = Client(url).ok("GET", "/me")["id"]
        Client(url).open(f"player:{guest_id}", clock="days")
    with connected(sqlite_url) as connection:
        remove_idle_guests(connection, clock.ms + 31 * DAY_MS)
        assert guest_id in ids_in(connection)


@pytest.mark.parametrize(
    ("path", "body"), [("/pads", {"names": ["Ann", "Bo"]}), ("/me/presets", {"name": "Ours"})]
)
def test_signing_in_warns_a_guest_who_has_something_to_lose_though_they_never_sat_down(
    shared_url, path, body
):
    guest = Client(shared_url)
    assert "behind for good" not in guest.get(f"{shared_url}/sign-in").text
    guest.ok("POST", path, **body)
    assert "behind for good" in guest.get(f"{shared_url}/sign-in").text


def test_every_table_that_names_a_player_has_been_thought_about():
    """A new one must be listed among the REASONS_TO_KEEP, or be emptied when a guest is removed."""
    naming = {
        table.name
        for table in metadata.sorted_tables
        for key in table.foreign_keys
        if key.references(players)
    }
    emptied, only_with_a_seat = {"tokens", "blocks", "links"}, {"daily_results"}
    only_for_members = {"ratings", "former_names", "imported_members", "recovery_codes", "tournaments"}
    others = naming - emptied - only_with_a_seat - only_for_members
    keeping = str(or_(*REASONS_TO_KEEP))
    assert [name for name in others if f"FROM {name}" not in keeping] == []
