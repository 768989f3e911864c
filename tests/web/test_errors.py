"""Errors are worded at the edge, for their reader."""

from typing import Literal

import pytest
from pydantic import Field, ValidationError

from ginrummy.web.api.requests import Body
from ginrummy.web.middleware.errors import explain_invalid
from tests.support.serving import Client


class Everything(Body):
    flag: bool = False
    terms: dict = Field(default_factory=dict)
    cards: list = Field(default_factory=list)
    seq: int = Field(0, ge=0, le=9)
    page: int = Field(0, strict=False)
    name: str = Field("", max_length=3)
    clock: Literal["untimed", "relaxed", "fast"] = "fast"
    pause: float = 0


@pytest.mark.parametrize(
    ("field", "value", "key"),
    [
        ("flag", 1, "request.invalid.bool_type"),
        ("terms", 1, "request.invalid.dict_type"),
        ("cards", 1, "request.invalid.list_type"),
        ("seq", "1", "request.invalid.int_type"),
        ("seq", -1, "request.invalid.greater_than_equal"),
        ("seq", 10, "request.invalid.less_than_equal"),
        ("page", "x", "request.invalid.int_parsing"),
        ("name", 1, "request.invalid.string_type"),
        ("name", "four", "request.invalid.string_too_long"),
        ("clock", "slow", "request.not-a-choice"),
        ("pause", "x", "request.invalid"),
    ],
)
def test_an_invalid_field_has_its_own_key_and_reads_as_pydantic_puts_it(field, value, key):
    with pytest.raises(ValidationError) as invalid:
        Everything(**{field: value})
    error = explain_invalid(invalid.value.errors())
    assert error.detail.key == key
    assert error.message == f"“{field}” cannot be right. {invalid.value.errors()[0]['msg']}."


def test_sums_in_any_error_are_in_the_callers_currency(url):
    player = Client(url)

    def refusals():
        replies = (player.post("/wallet/top-up"), player.post("/tables", json={"terms": {"stake": 200_000}}))
        return [reply.json()["error"]["message"] for reply in replies]

    assert refusals() == [
        "The top-up is for players with less than £10.00, tables included.",
        "Not enough money: that needs £2,000.00, and the wallet has £1,000.00.",
    ]
    player.ok("PUT", "/me/currency", currency="EUR")
    assert [(words.count("€"), words.count("£")) for words in refusals()] == [(1, 0), (2, 0)]


def test_a_limit_is_given_in_the_currency_that_it_is_about(url):
    player = Client(url)
    player.headers["Accept-Language"] = "de-DE"
    assert player.ok("POST", "/amounts", text="£2000000")["message"].endswith("ist 1.000.000,00\xa0£.")
    assert player.ok("POST", "/amounts", text="$0.0001")["message"].endswith("\xa0$.")
