"""The socket that `buzzboard serve` listens on, and the addresses that reach it."""

import errno
import socket
from collections.abc import Iterator, Mapping
from ipaddress import ip_address
from typing import Any

from app.cli.process import BACKLOG
from app.settings import SetupError
from app.web.addresses import lan_addresses


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise SetupError(f"--host {host!r} is neither an address nor a known name.") from None
    family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
    both_kinds = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both_kinds)
    except OSError as error:
        reasons = {
            errno.EADDRINUSE: f"Port {port} is in use. Stop what is using it, or choose another with --port.",
            errno.EACCES: f"This user may not listen on port {port}. Choose another with --port.",
            errno.EADDRNOTAVAIL: f"--host {host} is not an address of this machine.",
        }
        raise SetupError(reasons.get(error.errno or 0, f"Cannot listen on {host}: {error}.")) from None


def directions(listener: socket.socket, settings: Mapping[str, Any]) -> Iterator[str]:
    ip, port = listener.getsockname()[:2]
    here = "localhost" if ip_address(ip).is_unspecified else f"[{ip}]" if ":" in ip else ip
    yield f"On this computer: http://{here}:{port}"
    if settings["PUBLIC_URL"]:
        yield f"For players:      {settings['PUBLIC_URL']}"
    elif settings["CONTAINER"]:
        yield "Set BUZZBOARD_PUBLIC_URL to the address at which phones reach this container."
    elif addresses := lan_addresses(ip):
        yield from (f"On your network:  http://{address}:{port}" for address in addresses)
    elif ip_address(ip).is_unspecified:
        yield "This computer seems to be on no network, so phones cannot join yet."
