import subprocess
import sys

# In a process of its own, since the policy lasts for the process's life.
MAKING_CYCLES = """
import gc, time, weakref
from ginrummy.web.server.collector import tune_collector

class Knot:
    def __init__(self):
        self.end = self

tune_collector()
for _ in range(2):
    first = weakref.ref(Knot())
    for _ in range(100_000):
        Knot()
    while first():
        time.sleep(0.05)
print(gc.isenabled())
"""


def test_cycles_are_still_freed_with_pythons_own_schedule_off():
    ran = subprocess.run([sys.executable, "-c", MAKING_CYCLES], capture_output=True, timeout=60, check=True)
    assert ran.stdout.strip() == b"False"
