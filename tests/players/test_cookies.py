"""The cookie, and what keeps other sites from using it."""

import pytest

from tests.players.people import PASSWORD, member, nobody, refusal


@pytest.mark.parametrize(
    ("headers", "secure"),
    [
        ({}, False),
        ({"X-Forwarded-Proto": "https"}, True),
        ({"Origin": "https://gin.example", "Sec-Fetch-Site": "same-origin"}, True),
    ],
)
def test_the_cookie_is_hidden_from_scripts_and_secure_behind_https(shared_url, headers, secure):
    with nobody(shared_url, headers=headers) as browser:
        flags = browser.post("/guests").headers["Set-Cookie"].lower().split("; ")
    assert {"httponly", "samesite=lax"} <= set(flags)
    assert ("secure" in flags) == secure


@pytest.mark.parametrize(
    "elsewhere", [{"Origin": "http://other.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_another_site_can_neither_use_the_cookie_nor_replace_it(shared_url, elsewhere):
    with nobody(shared_url) as browser:
        name = browser.post("/guests").json()["name"]
        for route in ("/me/delete", "/sign-out-everywhere", "/sign-in", "/register", "/guests"):
            reply = browser.post(route, json={"name": "Ann", "password": PASSWORD}, headers=elsewhere)
            assert refusal(reply) == (403, "cross-site")
        assert browser.get("/me").json()["name"] == name


def test_signing_in_leads_only_to_the_rooms_own_pages(shared_url):
    ann = member(shared_url, "Ann")

    def after(wanted):
        return ann.get(f"{shared_url}/sign-in", params={"next": wanted}).headers["Location"]

    assert after("/table/a-B_9?x=1") == "/table/a-B_9?x=1"
    foreign = [
        "//other.example",
        "/\\other.example",
        "/\t/other.example",
        "https://other.example",
        "javascript:0",
    ]
    assert {after(each) for each in foreign} == {"/"}
