"""CurrentRates rates, refreshed from a local stand-in for the Bank."""

from datetime import UTC, datetime, time, timedelta
from decimal import Decimal

import pytest

from ginrummy.errors import GinError, MalformedError
from ginrummy.money.download import download_rates
from ginrummy.money.rates import bundled_rates, parse_rates
from ginrummy.store.money.exchange_rates import stored_rates
from ginrummy.web.money.exchange_rates import CurrentRates
from tests.money.bank import QUOTES, as_csv, as_xml, as_zip, open_bank, zipped
from tests.support.rooms import Club, FakeClock
from tests.support.serving import Client, running_room

TODAY = bundled_rates().day + timedelta(days=30)
HOUR_MS = 3600 * 1000
BAD_ANSWERS = [
    {"status": 500},
    {"status": 304, "body": b""},
    {"body": b""},
    {"body": b"<html><body>Sign in to this network</body></html>"},
    {"body": bytes(range(256))},
    {"cut": True},
    {"body": as_zip(TODAY)[:-30]},
    {"body": zipped(as_csv(TODAY) + b" " * 10**6)},
    {"body": as_csv(TODAY) + b" " * 10**6},
    {"body": as_zip(TODAY, {"USD": "1.3"})},
    *({"body": as_zip(TODAY, QUOTES | {"JPY": rate})} for rate in ("0", "-160", "NaN", "1e999", "")),
    {"body": as_zip(TODAY - timedelta(days=1))},
    {"body": as_zip(TODAY + timedelta(days=400))},
]


@pytest.fixture
def bank(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with open_bank() as bank:
        bank.body = as_zip(TODAY)
        yield bank


@pytest.fixture
def clock():
    clock = FakeClock()
    clock.ms = int(datetime.combine(TODAY, time(1), UTC).timestamp() * 1000)
    return clock


@pytest.mark.parametrize("written", [as_csv, as_zip, as_xml])
def test_each_of_the_banks_formats_is_read_and_any_cut_in_it_is_noticed(written):
    whole = written(TODAY).rstrip()
    rates = parse_rates(whole)
    assert (rates.day, rates.per_pound("JPY"), rates.per_pound("EUR")) == (TODAY, 200, Decimal("1.25"))
    assert parse_rates(rates.as_csv().encode()) == rates
    for length in range(len(whole)):
        with pytest.raises(MalformedError):
            parse_rates(whole[:length])


def test_the_bundled_rates_hold_only_currencies_that_are_still_quoted():
    quoted = bundled_rates().per_euro
    assert {"GBP", "EUR", "USD", "JPY", "INR"} <= set(quoted)
    assert not {"HRK", "RUB", "CYP"} & set(quoted)


@pytest.mark.anyio
async def test_one_download_serves_every_process_until_the_next_is_due(club, bank, clock):
    first, second = (CurrentRates(club.database, bank.url, clock) for _ in range(2))
    assert (first.rates, first.is_stale) == (bundled_rates(), True)
    for exchange in (first, second):
        await exchange.refresh()
        assert (exchange.rates.day, exchange.rates.per_pound("JPY"), exchange.is_stale) == (TODAY, 200, False)
    assert bank.requests == 1

    clock.ms += 24 * HOUR_MS
    bank.body = as_xml(TODAY + timedelta(days=1), {"GBP": "0.5", "JPY": "150"})
    for exchange in (second, first):
        await exchange.refresh()
        assert (set(exchange.rates.per_euro), exchange.rates.per_pound("JPY")) == ({"EUR", "GBP", "JPY"}, 300)
    assert bank.requests == 2


@pytest.mark.anyio
async def test_a_failed_empty_or_garbled_download_changes_nothing(sqlite_url, bank, clock, caplog):
    async with Club(sqlite_url) as club:
        exchange = CurrentRates(club.database, bank.url, clock)
        await exchange.refresh()
        good = await club.database.read(stored_rates)
        clock.ms += 5 * HOUR_MS
        for number, answer in enumerate(BAD_ANSWERS, 1):
            vars(bank).update({"status": 200, "cut": False, "body": as_zip(TODAY, {"GBP": "9"})} | answer)
            await exchange.refresh()
            assert (await club.database.read(stored_rates), exchange.rates) == (good, good.rates), answer
            assert caplog.text.count("Keeping the exchange rates") == number == bank.requests - 1


@pytest.mark.anyio
async def test_a_server_that_drips_for_ever_is_given_up_on(bank):
    bank.dripping = True
    with pytest.raises(GinError, match=r"more than 0\.2 seconds"):
        await download_rates(bank.url, timeout_seconds=0.2)


def test_a_room_serves_during_a_download_and_keeps_the_last_good_rates_offline(sqlite_url, bank, clock):
    def room(address):
        return running_room(sqlite_url, {"rates_url": address}, wall_clock=clock)

    bank.dripping = True
    with room(bank.url) as url:
        assert bank.asked.wait(60)
        shown = Client(url).ok("GET", "/currencies")
        assert (shown["date"], shown["stale"]) == (str(bundled_rates().day), True)

    bank.dripping = False
    with room(bank.url) as url:
        client = Client(url)
        assert any(client.ok("GET", "/currencies")["date"] == str(TODAY) for _ in range(20_000))

    clock.ms += 7 * 24 * HOUR_MS
    with room("off") as url:
        shown = Client(url).ok("GET", "/currencies")
    assert (shown["date"], shown["stale"], shown["per_pound"]["JPY"]) == (str(TODAY), True, 200)
    assert bank.requests == 2
