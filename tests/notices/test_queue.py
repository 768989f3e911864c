"""The order in which waiting pushes are taken."""

from ginrummy.room.table.setup import Job
from ginrummy.store.db.opening import open_engine
from ginrummy.store.runtime import jobs


def test_a_service_whose_pushes_are_only_put_off_goes_before_one_that_is_being_called(sqlite_url):
    engine = open_engine(sqlite_url)
    with engine.begin() as connection:
        jobs.enqueue(connection, Job("push", "put off", {"group": "well"}), 0, not_before_ms=100)
        for at_ms, group in enumerate(("silent", "silent", "well")):
            jobs.enqueue(connection, Job("push", str(at_ms), {"group": group}), at_ms)
        taken = [jobs.claim(connection, "push", None, 50) for _ in range(4)]
        assert [lease and lease.job.key for lease in taken] == ["0", "2", "1", None]
        assert jobs.claim(connection, "push", None, 101).job.key == "put off"
    engine.dispose()
