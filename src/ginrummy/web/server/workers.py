"""Several processes on one port: a supervisor, and the workers that it replaces when they die."""

import logging
import multiprocessing
import signal
import socket
import threading
from multiprocessing.process import BaseProcess

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from ginrummy.errors import GinError
from ginrummy.messages import Message

log = logging.getLogger(__name__)


class _Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                log.warning("A worker was replaced", extra={"worker": worker.pid, "exit": worker.exitcode})


def supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    supervisor = _Supervisor(config, sockets=[listener])
    supervisor.run()
    if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
        raise GinError("worker-failed", Message("operator.serve.worker-failed"))


def stop_with_supervisor() -> None:
    """Stop this worker if its supervisor is killed. Otherwise it would go on holding the port."""

    def watch(supervisor: BaseProcess) -> None:
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)

    if supervisor := multiprocessing.parent_process():
        threading.Thread(target=watch, args=(supervisor,), name="supervisor-watch", daemon=True).start()
