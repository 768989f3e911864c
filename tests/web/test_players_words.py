"""What a player or a first-time host reads: no route, no field's name, and only commands that run."""

import re
from pathlib import Path

import httpx

import ginrummy.web
from ginrummy.cli.app import build_app

WEB = Path(ginrummy.web.__file__).parent


def test_pages_give_no_command_that_make_run_leaves_off_the_path():
    names = "|".join(command.name for command in build_app().registered_commands)
    bare = re.compile(rf"(?<!\.venv/bin/)\bginrummy (?:{names})\b")
    assert bare.search("run ginrummy serve")
    files = [*WEB.rglob("*.html"), *WEB.rglob("*.js")]
    assert [file.name for file in files if bare.search(file.read_text(encoding="utf-8"))] == []


def test_somebody_who_is_not_signed_in_is_told_so_in_plain_words(url):
    for headers in ({}, {"Authorization": "Bearer gone"}):
        message = httpx.get(f"{url}/api/v1/wallet", headers=headers, trust_env=False).json()["error"][
            "message"
        ]
        assert "Sign in" in message
        assert not re.search("token|/api", message)


def test_the_contents_of_how_to_play_lead_to_lay_offs_and_undercuts(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=120) as client:
        contents = client.get("/learn").text.partition('<nav class="contents"')[2]
        links = re.findall(r'href="([^"#]+)#([^"]+)">([^<]+)', contents)
        assert {"Lay-offs", "Undercuts"} <= {label for *_, label in links}
        for path, anchor, _ in links:
            assert f'id="{anchor}"' in client.get(path).text
