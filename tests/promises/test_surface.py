"""A program written against any release keeps working: nothing that it could use has gone."""

import pytest

from tests.fixtures import RELEASES, kept_json
from tests.promises.commands import command_surface, output_surface, settings_surface
from tests.promises.comparing import broken_promises
from tests.promises.library import library_surface
from tests.promises.routes import route_surfaces


@pytest.fixture(params=RELEASES)
def released(request):
    return kept_json(request.param, "surface.json")


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    return route_surfaces(f"sqlite:///{tmp_path_factory.mktemp('tour') / 'room.db'}")


def require_kept(released, today):
    assert released
    broken = broken_promises(released, today)
    assert not broken, "\n".join(broken)


def test_the_library_keeps_its_names_members_and_arguments(released):
    require_kept(released["library"], library_surface(released["library"]))


def test_the_commands_keep_their_flags_and_arguments(released):
    require_kept(released["commands"], command_surface())


def test_the_commands_keep_their_json_keys(released, tmp_path):
    require_kept(released["output"], output_surface(tmp_path))


def test_the_settings_keep_their_names(released):
    require_kept(released["settings"], settings_surface())


@pytest.mark.slow
def test_the_routes_keep_their_request_keys_and_parameters(released, routes):
    require_kept(released["requests"], routes["requests"])


@pytest.mark.slow
def test_the_routes_sockets_and_pages_keep_their_replies(released, routes):
    require_kept(released["replies"], routes["replies"])
