"""Taking turns at the coach, at its reviews, and at anything else that is slow."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count

import pytest

from ginrummy.coach.worker import Rota
from ginrummy.errors import UnavailableError
from ginrummy.web.coach import questions
from ginrummy.web.coach.questions import MAX_WAITING, QuestionQueue
from ginrummy.web.turns import Asker, MaxWaiting, Turns

pytestmark = pytest.mark.anyio

ANN, BOB, STRANGER = Asker("club", "ann"), Asker("club", "bob"), Asker("elsewhere")


@pytest.fixture
def released():
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def coach():
    queue = QuestionQueue()
    yield queue
    queue.close()


async def started(*work):
    tasks = [asyncio.create_task(each) for each in work]
    await asyncio.sleep(0)
    return tasks


def one_thread(limits):
    return Turns(ThreadPoolExecutor(1), 1, limits, lambda: UnavailableError("busy", "busy"))


async def test_addresses_take_turns_and_so_do_the_people_at_one(released):
    turns, served = one_thread(MaxWaiting(9, 9, 9)), []
    asked = [turns.run(who, partial(served.append, who)) for who in (ANN, ANN, ANN, BOB, STRANGER, STRANGER)]
    tasks = await started(turns.run(ANN, released.wait), *asked)
    released.set()
    await asyncio.gather(*tasks)
    assert served == [STRANGER, BOB, STRANGER, ANN, ANN, ANN]


async def test_a_full_queue_refuses_only_those_who_filled_it(released):
    turns = one_thread(MaxWaiting(for_a_person=2, for_an_address=3, in_all=4))
    askers = (ANN, ANN, ANN, ANN, BOB, BOB, STRANGER, STRANGER)
    tasks = await started(*(turns.run(who, released.wait) for who in askers))
    released.set()
    answers = await asyncio.gather(*tasks, return_exceptions=True)
    assert [each is True for each in answers] == [True, True, True, False, True, False, True, False]
    assert await turns.run(ANN, int) == 0


async def test_a_failure_or_a_caller_who_has_gone_does_not_stop_the_queue(released):
    turns = one_thread(MaxWaiting(9, 9, 9))
    gone, failing, last = await started(*(turns.run(ANN, w) for w in (released.wait, lambda: 1 / 0, int)))
    gone.cancel()
    released.set()
    with pytest.raises(ZeroDivisionError):
        await failing
    assert await last == 0


async def test_a_hint_waits_for_no_analysis_even_with_their_queue_full(coach, released):
    asked = (coach.ask(STRANGER, released.wait, seated=False) for _ in range(1 + MAX_WAITING.for_a_person))
    analyses = await started(*asked)
    with pytest.raises(UnavailableError, match="busy"):
        await coach.ask(STRANGER, int, seated=False)
    assert await coach.ask(ANN, int, seated=True) == 0
    assert not any(each.done() for each in analyses)
    released.set()
    await asyncio.gather(*analyses)


def thread_name():
    return threading.current_thread().name.partition("_")[0]


async def test_a_seated_player_who_asks_too_many_things_at_once_loses_their_place(coach):
    threads = await asyncio.gather(*(coach.ask(ANN, thread_name, seated=True) for _ in range(6)))
    assert threads == ["coach"] * 4 + ["analysis"] * 2


async def test_so_does_one_who_keeps_asking_slow_questions(coach, monkeypatch):
    monkeypatch.setattr(questions, "thread_time", partial(next, count(step=0.8)))
    monkeypatch.setattr(questions, "monotonic", lambda: 1000)
    threads = [await coach.ask(who, thread_name, seated=True) for who in [ANN] * 6 + [BOB]]
    assert (threads[0], threads[-2:]) == ("coach", ["analysis", "coach"])


def review_of(moves):
    for done in range(moves):
        yield (done + 1) / moves
    return {"moves": moves}


def test_a_short_review_is_done_before_a_long_one_which_still_gets_on():
    sent = []
    rota = Rota(sent.append)
    rota.add(0, review_of(1000), 1000)
    rota.take_turn()
    rota.add(1, review_of(100), 100)
    rota.add(2, (1 / 0 for _ in "x"), 5)
    rota.add(3, review_of(50), 50)
    rota.drop(3)
    for _ in range(140):
        rota.take_turn()
    assert sent.index({"id": 0, "percent": 3}) < sent.index({"id": 1, "review": {"moves": 100}})
    assert [each["id"] for each in sent if "failed" in each or each["id"] == 3] == [2]
    while rota:
        rota.take_turn()
    assert sent[-1] == {"id": 0, "review": {"moves": 1000}}
