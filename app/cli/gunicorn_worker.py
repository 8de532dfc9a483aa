"""The gunicorn worker of `buzzboard serve`. It runs uvicorn."""

import os

from gunicorn.workers.base import Worker


class LoopWorker(Worker):
    """uvicorn's own would outlive a killed master, and be killed as hung when the clock is set back."""

    def run(self) -> None:
        from app.cli.uvicorn_server import Server  # here, because the master imports this module too

        (listener,) = self.sockets
        Server(self.wsgi, listener.sock, self._carry_on).serve_until_stopped()

    def _carry_on(self) -> bool:
        self.notify()  # type: ignore[no-untyped-call]
        return bool(self.alive) and os.getppid() == self.ppid
