import pytest

from ginrummy.web.limits import RateLimitError, RateLimits, rate

TWICE = rate("rate-limit.chat-lines", "2 per 10 minutes")


def test_a_window_opens_at_the_first_use_and_refusals_do_not_lengthen_it():
    now = 1000.0
    limits = RateLimits(enabled=True, clock=lambda: now)
    limits.require_unspent(TWICE, "ann")
    for _ in range(2):
        now += 100
        limits.spend(TWICE, "ann")
    limits.spend(TWICE, "bob")
    for asking in (limits.spend, limits.require_unspent):
        with pytest.raises(RateLimitError) as refusal:
            asking(TWICE, "ann")
        assert refusal.value.retry_after_seconds == 500
    now += 500
    limits.spend(TWICE, "ann")


def test_closed_windows_are_forgotten_and_open_ones_kept():
    now = 0.0
    limits = RateLimits(enabled=True, clock=lambda: now)
    for caller in range(20_000):
        now += 1
        for _ in range(2):
            limits.spend(TWICE, str(caller))
    assert len(limits._windows) < 1500
    with pytest.raises(RateLimitError):
        limits.spend(TWICE, "19500")
