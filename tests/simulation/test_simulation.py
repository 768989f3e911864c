from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import get_args

import pytest
from msgspec import structs

from ginrummy.errors import UnavailableError
from ginrummy.money.ledger import RAKE
from ginrummy.room.lobby.quick_match import QuickMatch
from ginrummy.room.lobby.seating import Seating
from ginrummy.room.room import Room
from ginrummy.room.runtime import timers
from ginrummy.room.runtime.room_clock import RoomClock
from ginrummy.room.table import steps
from ginrummy.room.table.message import Outcome
from ginrummy.room.table.pauses import PauseAction, Pauses
from ginrummy.room.table.state import Table
from ginrummy.store.runtime import jobs
from ginrummy.store.tables import admission, append, challenges, closing, events
from ginrummy.store.tournaments import saving
from tests.simulation.faults import CHANCES
from tests.simulation.storage import Disk
from tests.simulation.world import simulate

MEETINGS = 20
SCENES = 4


@pytest.fixture(scope="module")
def disk():
    return Disk()


def test_a_quick_batch_breaks_nothing(disk):
    counts = Counter()
    for seed in range(6):
        outcome = simulate(disk, seed, MEETINGS, SCENES)
        assert outcome.violations == [], f"seed {seed}"
        counts += outcome.counts
    assert counts["games"] >= 100
    assert counts["games of hollywood"]
    assert counts["deals with no upcard"]
    assert counts["last takes offered"]
    assert counts["lapsed readies"]
    assert counts["jobs taken up again"]
    assert counts["games by days"]
    assert counts["reminders"]
    assert counts["games ended by time"]
    assert counts["games ended by closed"]
    assert [each for each in get_args(PauseAction) if not counts[f"pause events: {each}"]] == []
    assert [each for each in get_args(Outcome) if not counts[f"offers {each}"]] == []
    assert [fault for fault in CHANCES if not counts[fault]] == []


def test_a_run_follows_from_its_seed(disk):
    first, again, other = (simulate(disk, seed, meetings=2, scenes=4).fingerprint for seed in (1, 1, 3))
    assert first == again != other


def acknowledge_without_a_commit(patch):
    move = Room.move

    async def hopeful(room, table_id, *arguments):
        with suppress(UnavailableError):
            return await move(room, table_id, *arguments)
        return await room.tables.get(table_id)

    patch(Room, "move", hopeful)


def store_the_wrong_time(patch):
    row_of = events.EventRow.of
    patch(events.EventRow, "of", lambda *arguments: row_of(*arguments)._replace(at=0))


def misdirect_the_rake(patch):
    post = append.post

    def misdirected(connection, transfers, at_ms):
        sent = [
            each._replace(destination="house") if each.destination == RAKE else each for each in transfers
        ]
        post(connection, sent, at_ms)

    patch(append, "post", misdirected)


def count_a_game_twice(patch):
    counts_for = append.counts_for
    patch(append, "counts_for", lambda *arguments: counts_for(*arguments) | {"games": 2})


def finish_a_job_apart_from_its_outcome(patch):
    def finish(connection, lease, outcome):
        outcome(connection)
        if lease.attempt > 1:
            real(connection, lease, lambda _: None)

    real = jobs.finish
    patch(jobs, "finish", finish)


def say_ready_for_the_absent(patch):
    def hasty(table, now, dealer, *more):
        if table.awaits_first_deal:
            return steps.ready(table, table.awaited()[0], "", now, dealer, {"timed_out": True})
        return time_out(table, now, dealer, *more)

    time_out = timers.time_out
    patch(timers, "time_out", hasty)


def forget_deadlines(patch):
    patch(RoomClock, "is_known", lambda *_: False)


def let_clocks_run_through_a_pause(patch):
    patch(Pauses, "stopped_for_ms", lambda *_: 0)


def deal_on_after_the_time_limit(patch):
    patch(Table, "time_is_up", lambda *_: False)


@pytest.mark.parametrize(
    ("plant", "invariant"),
    [
        (let_clocks_run_through_a_pause, "a_pause_stops_play_and_costs_nobody_time"),
        (deal_on_after_the_time_limit, "a_round_ends_with_the_deal_in_play"),
        (acknowledge_without_a_commit, "acknowledged_moves_survive"),
        (store_the_wrong_time, "replay_equals_live_state"),
        (misdirect_the_rake, "money_is_conserved"),
        (count_a_game_twice, "each_game_settles_once"),
        (finish_a_job_apart_from_its_outcome, "each_origin_gets_one_table_and_each_job_is_done_once"),
        (say_ready_for_the_absent, "nobody_loses_a_game_unseen"),
        (forget_deadlines, "every_game_can_finish"),
    ],
)
def test_a_planted_fault_is_caught(disk, monkeypatch, plant, invariant):
    plant(monkeypatch.setattr)
    assert any(invariant in dict(simulate(disk, seed, meetings=8).violations) for seed in range(5))


def forget_offers_on_a_block_or_ban(patch):
    patch(closing, "offers_to", lambda *_: [])


def keep_the_stake_of_a_declined_offer(patch):
    transfers_of = append.transfers_of
    patch(append, "transfers_of", lambda step: [] if step.after.outcome == "declined" else transfers_of(step))


def pair_only_those_who_ask(patch):
    async def idle(_quick_match):
        pass

    patch(QuickMatch, "pair_waiters", idle)


def leave_other_offers_open(patch):
    patch(admission, "_withdraw_other_offers", lambda *_: None)


def send_a_moved_host_to_strangers(patch):
    def misdirected(connection, table_id, player_id, at_ms, cause):
        strangers = connection.exec_driver_sql("SELECT min(id) FROM tables").scalar()
        closing.leave_table(connection, table_id, player_id, at_ms, cause | {"moved_to": strangers})

    patch(admission, "leave_table", misdirected)


def let_challenges_cross(patch):
    patch(challenges, "same_offer", lambda *_: None)


def keep_no_seat(patch):
    join = Seating.join

    async def for_anyone(seating, player, table_id, **options):
        live = await seating._tables.get(table_id)
        live.table = structs.replace(live.table, setup=replace(live.table.setup, reserved_for=None))
        return await join(seating, player, table_id, **options)

    patch(Seating, "join", for_anyone)


@pytest.mark.parametrize(
    ("plant", "invariant"),
    [
        (let_challenges_cross, "a_challenge_is_never_on_offer_twice"),
        (keep_no_seat, "only_the_invited_player_sits_down"),
        (forget_offers_on_a_block_or_ban, "no_offer_outlives_its_cause"),
        (keep_the_stake_of_a_declined_offer, "an_undealt_table_returns_every_stake"),
        (pair_only_those_who_ask, "waiters_who_fit_are_paired"),
        (leave_other_offers_open, "at_most_one_exclusive_offer_is_taken"),
        (send_a_moved_host_to_strangers, "a_moved_host_has_the_seat_that_they_were_sent_to"),
    ],
)
def test_a_fault_planted_in_offers_is_caught(disk, monkeypatch, plant, invariant):
    plant(monkeypatch.setattr)
    assert any(invariant in dict(simulate(disk, seed, meetings=0, scenes=8).violations) for seed in range(5))


def test_whole_tournaments_break_nothing(disk):
    outcome = simulate(disk, seed=1, meetings=0, nights=3)
    assert outcome.violations == []
    met = ["kills", "entrants withdrawn", "tournaments paused", "tournaments paid out"]
    met += [f"tournament games: {how}" for how in ("played", "walkover", "resigned")]
    assert [each for each in met if not outcome.counts[each]] == []


def open_a_second_table(patch):
    open_table = Seating.open_table

    async def twice(seating, setup, *players):
        await open_table(seating, replace(setup, origin=f"again {setup.origin}", on_finish=()), *players)
        return await open_table(seating, setup, *players)

    patch(Seating, "open_table", twice)


def keep_the_prizes(patch):
    transfers = saving.transfers
    patch(saving, "transfers", lambda before, after: () if after.prizes_paid else transfers(before, after))


def test_faults_planted_in_tournaments_are_caught(disk, monkeypatch):
    open_a_second_table(monkeypatch.setattr)
    keep_the_prizes(monkeypatch.setattr)
    broken = dict(simulate(disk, seed=0, meetings=0, nights=1).violations)
    assert broken.keys() >= {"each_pair_gets_one_table", "the_audit_balances_the_fees", "money_is_conserved"}
