"""The API's pages list exactly the room's routes, and every key of the table message."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from msgspec.json import schema_components

from ginrummy.room.table.message import ReplayFrameJson, TableJson
from ginrummy.settings import Settings
from ginrummy.web.app import create_app
from tests.support.manual import DOCS, page, section

PREFIX = "/api/v1"
API_PAGES = sorted(path.stem for path in DOCS.glob("api*.md"))
ROUTE = r"`(GET|POST|PUT|PATCH|DELETE|WebSocket) (/[^`?]*)[^`]*`"


@pytest.fixture(scope="module")
def app():
    return create_app(Settings())


def route_name(method, path):
    """A part of the path that varies is `{table_id}` in the code, and `ID` in the manual."""
    return f"{method} {re.sub(r'{[^}]*}|[A-Z]+', '*', path.removeprefix(PREFIX))}"


def listed_routes():
    """Each route in the first column of a table, and whether the second says that it needs a token."""
    rows = re.findall(r"^\| (`.+?) \|(.*?)\|", "\n".join(map(page, API_PAGES)), re.MULTILINE)
    return [
        (route_name(*route), bool(needs.strip())) for cell, needs in rows for route in re.findall(ROUTE, cell)
    ]


def test_every_route_is_listed_once_and_no_other(app):
    served = [
        route_name(method, route.path)
        for route in iter_route_contexts(app.routes)
        if route.path.startswith(PREFIX)
        for method in (route.methods or {"WebSocket"}) - {"HEAD"}
    ]
    assert sorted(name for name, _ in listed_routes()) == sorted(served)


def test_the_routes_that_need_a_token_say_so(app):
    guarded = {
        route_name(method.upper(), path)
        for path, operations in app.openapi()["paths"].items()
        for method, operation in operations.items()
        if "security" in operation
    }
    assert {name for name, needs_token in listed_routes() if needs_token} == guarded


def test_no_other_page_lists_routes():
    listing = {path.stem for path in DOCS.glob("*.md") if re.search(rf"^\| {ROUTE}", page(path.stem), re.M)}
    assert listing == set(API_PAGES)


def test_every_key_of_the_table_message_is_mentioned():
    _, parts = schema_components([TableJson, ReplayFrameJson])
    keys = {key for part in parts.values() for key in part["properties"]}
    # A seat is a player, whose keys are given under Players.
    player = re.search(r"A `PLAYER` is `.+?`", page("api-players"))[0]
    mentioned = set(re.findall(r'[`"](\w+)(?=[`"])', section("api", "Tables") + player))
    assert keys - mentioned == set()


def test_each_key_of_the_table_itself_has_a_row():
    table = section("api", "Tables").split("### The table")[1]
    first_column = " ".join(re.findall(r"^\| (`.+?) \|", table, re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", first_column)) == set(TableJson.__struct_fields__)
