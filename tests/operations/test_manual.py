"""The operator's pages, held to the code: the limits and the metrics are the real ones."""

import re
import sys

from ginrummy.settings import Settings
from ginrummy.web.app import create_app
from ginrummy.web.limits import Rate
from ginrummy.web.server.metrics import Metrics
from tests.support.manual import page


def test_every_rate_limit_is_listed():
    create_app(Settings())
    modules = [module for name, module in list(sys.modules.items()) if name.startswith("ginrummy.")]
    rates = {value for module in modules for value in vars(module).values() if isinstance(value, Rate)}
    seconds = {"second": 1, "minute": 60, "hour": 3600}
    listed = re.findall(r"^\| (.+?) \| (\d+) in (\d+) (second|minute|hour)", page("limits"), re.MULTILINE)
    assert {str(rate.refusal(7)) for rate in rates} == {
        f"Too many {what}: the limit is {most} in {int(span) * seconds[unit]} seconds. Try again in 7 s."
        for what, most, span, unit in listed
    }


def test_every_metric_is_listed():
    names = re.findall(r"# TYPE ginrummy_(\w+)", Metrics().exposition().decode())
    assert len(names) > 10
    manual = page("monitoring")
    assert [name for name in names if f"`{name}`" not in manual and not name.endswith("_created")] == []
