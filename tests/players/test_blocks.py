from ginrummy.store.accounts import blocks
from tests.players.people import dealt, member, receive, refusal
from tests.support.serving import Client


def said(table):
    return [line["text"] for line in table["chat"]]


def test_a_block_hides_chat_and_keeps_a_player_from_your_tables_until_it_is_lifted(url):
    ann, pest = Client(url), member(url, "Pest")
    path = f"/tables/{dealt(ann, pest)['id']}"
    ann.ok("POST", f"{path}/chat", text="Good luck")
    pest.ok("POST", f"{path}/chat", text="Hurry up")
    with ann.socket(f"{path}/live") as socket:
        assert said(receive(socket)) == ["Good luck", "Hurry up"]
        for _ in range(2):
            assert [each["name"] for each in ann.ok("PUT", f"/blocks/{pest.id}")["blocked"]] == ["Pest"]
        while said(receive(socket)) != ["Good luck"]:
            pass
    assert refusal(pest.post(f"{path}/chat", json={"text": "Hello?"})) == (403, "chat-closed")
    assert pest.ok("GET", "/blocks") == {"blocked": []}
    join = f"/tables/{ann.open()['id']}/join"
    assert pest.ok("GET", "/lobby")["open"] == []
    assert refusal(pest.post(join)) == (403, "seat-reserved")

    assert ann.ok("DELETE", f"/blocks/{pest.id}") == {"blocked": []}
    assert said(ann.ok("GET", path)) == ["Good luck", "Hurry up"]
    assert pest.ok("POST", join)["status"] == "playing"


def test_only_another_person_can_be_blocked_and_only_so_many(url, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    ann, bob, cleo = (member(url, name) for name in ("Ann", "Bob", "Cleo"))
    wanted = {ann.id: 422, "bot:club": 422, "0" * 16: 404, "%00": 404, bob.id: 200, cleo.id: 409}
    assert {each: ann.put(f"/blocks/{each}").status_code for each in wanted} == wanted
