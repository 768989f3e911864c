from sqlalchemy import insert, select

from ginrummy.store.db.engines import connect, parse_url, writing
from ginrummy.store.db.revisions import upgrade
from ginrummy.store.schema import tables


def test_an_offer_that_was_waiting_at_the_upgrade_reaches_the_inbox(database_url):
    engine = connect(parse_url(database_url))
    with writing(engine) as connection:
        upgrade(connection, "0003")
        for name, status, invited in (
            ("a", "waiting", "bob"),
            ("b", "waiting", None),
            ("c", "playing", "bob"),
        ):
            row = {"id": name, "status": status, "listed": False, "created_at": 0}
            connection.execute(insert(tables), row | {"setup": {"reserved_for": invited}})
        upgrade(connection)
        kept = connection.scalars(select(tables.c.reserved_for).order_by(tables.c.id)).all()
    engine.dispose()
    assert kept == ["bob", None, None]
