"""Ends a pytest process that is stuck where pytest-timeout cannot help, after printing every thread's stack.

pytest-timeout fails one test and lets its fixtures stop their servers. But it cannot interrupt a compiled
kernel, it stops counting once a test has failed, and it does not cover collection or a thread that keeps
the process from exiting.
"""

import faulthandler
import os

import pytest

MAX_EXTRA_SECONDS = 60
STDERR = pytest.StashKey[int]()


def pytest_configure(config):
    # While tests run, descriptor 2 is captured.
    config.stash[STDERR] = os.dup(2)


def restart(config):
    """Waits longer than pytest-timeout, which should act first. `--timeout 0` turns both off."""
    given = config.getoption("timeout")
    if seconds := float(config.getini("timeout") if given is None else given):
        seconds += min(seconds, MAX_EXTRA_SECONDS)
        faulthandler.dump_traceback_later(seconds, exit=True, file=config.stash[STDERR])


def pytest_collectstart(collector):
    restart(collector.config)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    restart(item.config)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    restart(item.config)


def pytest_runtest_logfinish():
    """A worker with no tests left waits for the others, which is no hang."""
    faulthandler.cancel_dump_traceback_later()


@pytest.hookimpl(tryfirst=True)
def pytest_sessionfinish(session):
    restart(session.config)
