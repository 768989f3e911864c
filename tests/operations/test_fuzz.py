"""Schemathesis over the whole API, on PostgreSQL, which is the fussier about what it is given."""

import json
import re
from itertools import product

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from ginrummy.settings import Settings
from ginrummy.web import pages
from ginrummy.web.app import _routers, create_app
from tests.fixtures import PASSWORD
from tests.operations.playing import seat_two
from tests.support.serving import Client, running_room

EXAMPLES = 15
# As they stand in an address: a null, half a surrogate pair, and numbers too big for a column or for Python.
AWKWARD = ("%00", "%ED%A0%80", "-1", "9" * 20, "1." + "9" * 20, "9" * 5000, "%C2%B2", "%25", "1.%00")

PLAUSIBLE = {"password": PASSWORD, "seq": 3, "deal": 0}

DESCRIPTION = create_app(Settings()).openapi()
OPERATIONS = [each.ok() for each in schemathesis.openapi.from_dict(DESCRIPTION).get_all_operations()]


@pytest.fixture(scope="module")
def url(postgres):
    with running_room(postgres.new_database()) as url:
        yield url


@pytest.fixture(scope="module")
def member(url):
    """Gives a registered player, who is replaced whenever a request has signed them out."""
    clients = []

    def member():
        if not clients or clients[-1].get("/me").status_code != 200:
            reply = Client(url).ok("POST", "/register", name=f"Player {len(clients)}", password=PASSWORD)
            client, other = Client(url, reply["token"]), Client(url)
            playing, over = (seat_two(client, other, {}, help=True) for _ in range(2))
            other.move(other.table(over), "resign")
            client.ids = {"table_id": [playing, over], "player_id": [other.ok("GET", "/me")["id"]]}
            clients.append(client)
        return clients[-1]

    return member


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_no_request_gets_a_server_error(url, member, operation, caplog):
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)
    takes_input = operation.body or operation.path_parameters or operation.query

    @settings(
        max_examples=EXAMPLES if takes_input else 1,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(case=cases, choice=st.integers(0, 3))
    def fuzz(case, choice):
        client = member()
        # A made-up id gets no further than a 404.
        for name, real in client.ids.items():
            if name in case.path_parameters and choice < 3:
                case.path_parameters[name] = real[choice % len(real)]
        response = case.call(base_url=url, headers={"Authorization": f"Bearer {client.token}"}, timeout=300)
        case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])

    fuzz()
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []


def addresses():
    """Every route and page that takes input in its address: the method, path and query's names."""
    for operation in OPERATIONS:
        yield operation.method, operation.path, [each.name for each in operation.query]
    for route in (route for router in _routers(pages) for route in router.routes):
        yield "GET", route.path_format, [each.alias for each in route.dependant.query_params]


def test_no_address_gets_a_server_error(url, member):
    client, failures = member(), []
    real = {name: ids[-1] for name, ids in client.ids.items()}
    for method, path, names in addresses():
        places = re.findall(r"{(\w+)}", path)
        usual = {place: real.get(place, "0") for place in places}
        for text in AWKWARD:
            targets = [path.format_map(usual | {place: text}) for place in places]
            for target in targets + [f"{path.format_map(usual)}?{name}={text}" for name in names]:
                if client.request(method, url + target).status_code >= 500:
                    failures.append(f"{method} {target[:100]}")
    assert failures == []


def test_no_text_in_a_body_gets_a_server_error(url, member):
    """Strings that JSON can carry and a database cannot, in each field of an otherwise plausible body."""
    failures = []
    for operation in OPERATIONS:
        described = json.dumps(DESCRIPTION["paths"][operation.path][operation.method].get("requestBody"))
        for shape in re.findall(r"#/components/schemas/(\w+)", described):
            fields = DESCRIPTION["components"]["schemas"][shape]
            usual = {name: PLAUSIBLE.get(name, "Some text") for name in fields.get("required", ())}
            for name, text in product(fields["properties"], ("Ann\0Lee 1234", "Ann\ud800Lee 1234")):
                client = member()
                target = url + operation.path.replace("{table_id}", client.ids["table_id"][0])
                content = json.dumps(usual | {name: {text: text} if name == "terms" else text})
                if client.request(operation.method, target, content=content).status_code >= 500:
                    failures.append(f"{operation.label} {content}")
    assert failures == []
