"""One HTTP request, with a limit on its whole time and on its size."""

import sys
import time
from concurrent.futures import Future
from threading import Thread
from urllib.request import ProxyHandler, Request, build_opener, getproxies_environment


def download(url: str, seconds: float, max_bytes: int) -> bytes:
    """Raises what `urlopen` does, or TimeoutError. A longer body is cut short.

    A socket's timeout starts again with each byte, and does not cover looking up the name. So the request
    has a thread that can be left behind.
    """
    body: Future[bytes] = Future()

    def request() -> None:
        try:
            body.set_result(_read(url, seconds, max_bytes))
        except Exception as error:
            body.set_exception(error)

    Thread(target=request, daemon=True).start()
    return body.result(seconds)


def _read(url: str, seconds: float, max_bytes: int) -> bytes:
    deadline = time.monotonic() + seconds
    # Asking macOS for its proxy settings can crash a forked process, such as a server's worker.
    proxies = ProxyHandler(getproxies_environment() if sys.platform == "darwin" else None)
    request = Request(url, headers={"User-Agent": "Buzzboard"})
    body = bytearray()
    with build_opener(proxies).open(request, timeout=seconds) as response:
        while len(body) < max_bytes and (piece := response.read1(max_bytes - len(body))):
            if time.monotonic() > deadline:
                raise TimeoutError
            body += piece
    return bytes(body)
