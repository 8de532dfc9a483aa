"""The real `buzzboard serve`, on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

BUZZBOARD = Path(sys.executable).with_name("buzzboard")
CHECKOUT = Path(__file__).parents[1]
PATIENCE = 60  # seconds; only a failing test waits this long


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(home, extra=None):
    """This process's environment, less any settings of the person who runs the tests."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BUZZBOARD_")}
    return inherited | {"BUZZBOARD_HOME": str(home)} | {name: str(v) for name, v in (extra or {}).items()}


def refusal(home, *arguments, program=BUZZBOARD, **settings):
    """The one line that a command fails with."""
    env = environment(home, {f"BUZZBOARD_{name}": value for name, value in settings.items()})
    command = [program, *map(str, arguments)]
    result = subprocess.run(command, env=env, cwd=CHECKOUT, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    (line,) = (result.stdout + result.stderr).strip().splitlines()
    return line


def wait_until(condition, seconds=PATIENCE):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still not so after {seconds} s")
        time.sleep(0.02)
    return value


def accepts_connections(port):
    with socket.socket() as probe:
        probe.settimeout(1)
        return probe.connect_ex(("127.0.0.1", port)) == 0


def is_healthy(port):
    with (
        suppress(OSError, HTTPException),
        closing(HTTPConnection("127.0.0.1", port, timeout=5)) as connection,
    ):
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    return False


class Server:
    def __init__(self, home, *, env=None, port=None, args=(), program=BUZZBOARD, cwd=None):
        self.home = Path(home)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [str(program), "serve", "--host", "127.0.0.1", "--port", str(self.port), *args]
        self.env = environment(home, env)
        self.cwd = cwd
        self.process = None
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115 (outlives restarts)

    @property
    def log(self):
        """All that the server has printed, over every start."""
        size = os.fstat(self._output.fileno()).st_size
        return os.pread(self._output.fileno(), size, 0).decode(errors="replace")

    def launch(self):
        """Starts without waiting."""
        self.process = subprocess.Popen(
            self.command,
            env=self.env,
            cwd=self.cwd,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        return self

    def start(self):
        if self.process is None:
            self.launch()
        try:
            wait_until(lambda: self.process.poll() is not None or is_healthy(self.port))
            if self.process.returncode is not None:
                raise RuntimeError(f"The server exited with status {self.process.returncode}:\n{self.log}")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        if self.process is None:
            return None
        try:
            self.process.send_signal(how)
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        if self.process is None:
            return
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process = None
        wait_until(lambda: not accepts_connections(self.port))  # workers die a moment after their master

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
