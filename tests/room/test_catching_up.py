import pytest

from ginrummy.errors import UnavailableError
from tests.support.rooms import Club, Screen

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("failing", ["events", "extras"])
async def test_news_that_could_not_be_read_is_read_by_the_next_sweep(sqlite_url, monkeypatch, failing):
    async def outage(*_):
        raise UnavailableError("try-again", "The database is restarting.")

    async with Club(sqlite_url) as here, Club(sqlite_url) as elsewhere:
        table_id, (ann, bob) = await elsewhere.seat_two(dealt=False)
        live, screen = await here.room.table(table_id, bob.id), Screen(bob)
        with here.room.watching_table(live, screen):
            moved = await elsewhere.move(table_id, ann, "ready")
            await elsewhere.room.say(table_id, ann.id, "hello")
            with monkeypatch.context() as patch:
                patch.setattr(here.storage, failing, outage)
                with pytest.raises(UnavailableError):
                    await here.room.tables.refresh(live, extras=True)
            await here.wait()
    assert screen.messages[-1]["seq"] == moved["seq"]
    assert [line["text"] for line in screen.messages[-1]["chat"]] == ["hello"]
