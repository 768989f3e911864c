"""A player's saved presets."""

from ginrummy.store.accounts.presets import MAX_PRESET_NAME_LENGTH, MAX_PRESETS
from tests.players.people import refusal, registered, sign_in
from tests.support.serving import Client

TUESDAY = {"game": "hollywood", "target": 150, "house": {"knock_limit": 5, "gin_bonus": 0}}
MARKUP = "<b>{x}</b> '; --"


def save(player, name, terms=TUESDAY, **more):
    return player.request("POST", "/me/presets", json={"name": name, "terms": terms, **more})


def listed(player):
    return player.ok("GET", "/me/presets")["presets"]


def test_a_guests_preset_opens_a_table_and_follows_them_to_another_device_and_into_their_export(url):
    guest = Client(url)
    preset = save(guest, "  Tuesday\n night\x00 ").json()
    assert preset["name"] == "Tuesday night"
    opened = guest.open("invite", terms=preset["terms"])["view"]["terms"]
    assert opened == {**preset["terms"], "stake": 0, "buy_in": 0}
    assert (opened["target"], opened["house"]["knock_limit"], opened["house"]["gin_bonus"]) == (150, 5, 0)

    registered(guest, "Ann")
    tablet = Client(url, sign_in(url, "Ann").json()["token"])
    assert listed(tablet) == tablet.ok("GET", "/me/export")["presets"] == [preset]


def test_only_its_owner_renames_replaces_or_deletes_a_preset(url):
    ann, bob = Client(url), Client(url)
    preset = save(ann, "Tuesday").json()
    path = f"/me/presets/{preset['id']}"
    assert listed(bob) == []
    assert refusal(bob.request("PATCH", path, json={"name": "Mine"})) == (404, "no-such-preset")
    assert refusal(bob.request("DELETE", path)) == (404, "no-such-preset")
    assert save(bob, "Tuesday", {}, replace=True).json()["id"] != preset["id"]

    assert save(ann, "Tuesday").json() == preset
    assert refusal(save(ann, "TUESDAY", {})) == (409, "preset-name-taken")
    assert listed(ann) == [preset]
    save(ann, "TUESDAY", {"target": 50}, replace=True)
    for name in ("tuesday", MARKUP):
        ann.ok("PATCH", path, name=name)
        assert [(each["name"], each["terms"]["target"]) for each in listed(ann)] == [(name, 50)]
    other = save(ann, "Friday").json()
    assert refusal(ann.request("PATCH", path, json={"name": "friday"})) == (409, "preset-name-taken")
    assert ann.ok("DELETE", path) == {"presets": [other]}


def test_what_cannot_be_saved_is_refused_with_its_reason(url):
    ann = Client(url)
    for name, terms, code in [
        (" \u200b", {}, "bad-name"),
        ("x" * (MAX_PRESET_NAME_LENGTH + 1), {}, "bad-name"),
        ("hollywood", {}, "preset-name-reserved"),
        ("Staked", {"stake": 500}, "bad-stake"),
        ("Muddled", {"variant": "oklahoma", "house": {"knock_limit": 5}}, "contradictory-rules"),
    ]:
        assert refusal(save(ann, name, terms))[1] == code
    assert listed(ann) == []

    for number in range(MAX_PRESETS):
        assert save(ann, str(number).rjust(MAX_PRESET_NAME_LENGTH, "é")).status_code == 200
    assert refusal(save(ann, "One more")) == (409, "too-many-presets")
    assert save(ann, listed(ann)[0]["name"], {}, replace=True).status_code == 200
