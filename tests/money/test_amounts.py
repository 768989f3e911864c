"""Sums as people type them, and as they are shown."""

from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ginrummy.errors import MalformedError
from ginrummy.money.amounts import AmbiguousAmountError, read_amount
from ginrummy.money.display import Display
from ginrummy.money.rates import Rates, bundled_rates
from ginrummy.rules.terms import MAX_STAKE_PENCE

# A pound is €1.25, $1.50, ¥200, 2 Canadian dollars, 1.10 francs, 15 or 12.50 crowns, and 100 rupees.
PER_EURO = {
    "EUR": 1,
    "GBP": 0.8,
    "USD": 1.2,
    "JPY": 160,
    "CAD": 1.6,
    "CHF": 0.88,
    "SEK": 12,
    "NOK": 10,
    "INR": 80,
}
RATES = Rates(date(2026, 1, 5), {code: Decimal(str(rate)) for code, rate in PER_EURO.items()})
LANGUAGES = [
    "en-GB",
    "en-US",
    "en-IN",
    "de-DE",
    "de-CH",
    "fr-FR",
    "es-ES",
    "pt-BR",
    "sv-SE",
    "ja-JP",
    "he-IL",
]

displays = st.builds(
    Display,
    st.just(bundled_rates()),
    st.sampled_from(sorted(bundled_rates().per_euro)),
    st.sampled_from(LANGUAGES),
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def viewer(words):
    """`de-DE`, or `de-DE GBP` for somebody who has chosen a currency."""
    return Display.of(RATES, *words.split())


@pytest.mark.parametrize(
    ("who", "texts", "pence"),
    [
        ("en-GB", ["5", "£5.00", " £ 5 ", "5.", "+5", "5 pounds", "GBP 5", "５", "5 quid", "500p"], 500),
        ("en-GB", ["5p", "0.05", "0,05", ".05", "5 P", "5 pence", "£0.05p", "\u200e0.05\xa0"], 5),
        ("en-GB", ["1,000", "£1,000.00", "1 000", "1'000", "1.000,00"], 100_000),
        ("en-GB", ["1.000,50", "1,000.50", "1 000,5"], 100_050),
        ("en-GB", ["1,000,000", "1.000.000", "10,00,000"], MAX_STAKE_PENCE),
        ("de-DE GBP", ["1.000", "1000,-", "1.000,00 £"], 100_000),
        ("de-DE GBP", ["0,05", "0.05", "5p"], 5),
        ("de-DE", ["6,25", "6,25 €", "€6.25", "6,25 Euro", "625 ct", "£5", "7,50 $"], 500),
        ("ja-JP", ["1000", "￥1,000", "1000円", "１０００", "1,000 yen"], 500),
        ("en-CA", ["$10", "10", "US$7.50", "$7.50 USD"], 500),
        ("de-CH", ["Fr. 5.50", "CHF 5.50"], 500),
        ("sv-SE", ["75 kr", "75:-"], 500),
        ("en-GB", ["0", "£0.00"], 0),
    ],
)
def test_amounts_are_read_as_people_type_them(who, texts, pence):
    assert {text: read_amount(text, viewer(who)).pence for text in texts} == dict.fromkeys(texts, pence)


@pytest.mark.parametrize(
    ("who", "text", "meanings"),
    [
        ("en-GB", "1.000", {"£1": 100, "£1000": 100_000}),
        ("de-DE GBP", "1,000", {"£1": 100, "£1000": 100_000}),
        ("de-DE", "2,500", {"2,50 EUR": 200, "2500 EUR": 200_000}),
        ("en-GB", "30 kr", {"30 NOK": 240, "30 SEK": 200}),
    ],
)
def test_an_ambiguous_amount_gets_a_question_that_each_choice_settles(who, text, meanings):
    with pytest.raises(AmbiguousAmountError, match="Which do you mean") as asked:
        read_amount(text, viewer(who))
    assert {choice: read_amount(choice, viewer(who)).pence for choice in asked.value.choices} == meanings


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        (["-5", "−£5", "£-5", "5-", "(5)"], "negative"),
        (["1000000.01", "9" * 50, "¥999999999"], "too much"),
        (["0.001", "0.4p", "¥0.5", "0.5p", "¥1"], "a penny"),
        (["5.555", "1.5p", "1,000.505"], "fraction of a penny"),
        (["", "five", "1e3", "5²", "½", "1,2,3", "5 5", "1..5", "NaN"], "not an amount"),
        (["5 bitcoin", "5k", "£5 €"], "not in a currency"),
        (["1" * 61], "60 characters"),
    ],
)
def test_what_cannot_be_staked_is_refused_with_the_reason(texts, reason):
    for text in texts:
        with pytest.raises(MalformedError, match=reason):
            read_amount(text, viewer("en-GB"))


@seeded
@given(st.text(max_size=70) | st.text("0123456789.,' -£€$¥pkr", max_size=12), displays)
def test_any_text_gives_whole_pence_in_range_or_a_refusal(text, display):
    try:
        pence = read_amount(text, display).pence
    except MalformedError:
        return
    assert type(pence) is int
    assert 0 <= pence <= MAX_STAKE_PENCE


@seeded
@given(st.integers(1, MAX_STAKE_PENCE - 1) | st.integers(1, 200), displays)
def test_a_sum_as_it_is_shown_reads_back_as_the_same_pence(pence, display):
    assert read_amount(display.sterling(pence), display).pence == pence
    assert read_amount(display.format(pence), display).pence == pence


@pytest.mark.parametrize(
    ("who", "pence", "shown"),
    [
        ("en-GB", 100_050, "£1,000.50"),
        ("de-DE", 100_000, "1.250,00\xa0€"),
        ("ja", 1481, "￥2,962"),
        ("en-IN", 1_000_000, "₹10,00,000.00"),
        ("en-US,en;q=0.9", 500, "$7.50"),
        ("fr-FR GBP", 5, "0,05\xa0£GB"),
        ("en-KE", 500, "£5.00"),
        ("*,zz-!!", 500, "£5.00"),
        ("de-DE HRK", 400, "5,00\xa0€"),
    ],
)
def test_sums_follow_the_language_unless_a_quoted_currency_was_chosen(who, pence, shown):
    assert viewer(who).format(pence) == shown


def test_a_penny_never_shows_as_zero_even_in_a_much_dearer_currency():
    rates = Rates(RATES.day, {"GBP": Decimal(1), "EUR": Decimal("0.3"), "JPY": Decimal(20)})
    assert [Display(rates, code).format(1) for code in ("EUR", "JPY")] == ["€0.003", "JP¥0.2"]
