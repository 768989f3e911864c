"""The cookie, and what keeps other sites from using it."""

import pytest

from tests.players.people import PASSWORD, member, nobody, refusal
from tests.support.serving import running_room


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


def own_cookie(reply):
    (line,) = (each for each in reply.headers.get_list("Set-Cookie") if not each.startswith("ginrummy="))
    return line


def test_two_rooms_on_one_host_keep_their_own_cookies_and_the_releases(shared_url, sqlite_url):
    with running_room(sqlite_url) as other_url, nobody(shared_url) as browser:
        # As version 0.1.0 left it.
        browser.cookies.set("ginrummy", member(shared_url, "Early").token, "127.0.0.1")

        def names():
            return [browser.get(f"{url}/api/v1/me").json().get("name") for url in (other_url, shared_url)]

        browser.post(f"{other_url}/api/v1/register", json={"name": "Late", "password": PASSWORD})
        assert names() == ["Late", "Early"]
        browser.post(f"{other_url}/api/v1/sign-out")
        assert names() == [None, "Early"]
        browser.post(f"{other_url}/api/v1/sign-in", json={"name": "Late", "password": PASSWORD})
        browser.post("/sign-out")
        assert names() == ["Late", None]
    with running_room(sqlite_url) as restarted, nobody(restarted, cookies=browser.cookies) as later:
        assert later.get("/me").json()["name"] == "Late"


@pytest.mark.parametrize("headers", [{}, {"Origin": "https://gin.example", "Sec-Fetch-Site": "same-origin"}])
def test_each_page_renews_the_cookie_as_it_was_set(shared_url, headers):
    with nobody(shared_url) as browser:
        made = own_cookie(browser.post("/guests", headers=headers))
        assert f"Max-Age={400 * 24 * 3600}" in made
        pair = made.partition(";")[0]
        assert own_cookie(browser.get(f"{shared_url}/lobby", headers={"Cookie": pair})) == made
        assert "Set-Cookie" not in browser.get(f"{shared_url}/lobby", headers={"Cookie": f"{pair}x"}).headers
