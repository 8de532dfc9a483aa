"""Addresses at which phones can reach this server."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr
from flask import current_app, request

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "cni", "podman", "lxc", "lxd", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def lan_addresses(listening_on: str) -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's Wi-Fi first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and listening_on in ("0.0.0.0", "::", ip.ip)
    ]
    usable = [
        (n, ip) for n, ip in found if not (ip.is_loopback or ip.is_link_local or n.startswith(_VIRTUAL))
    ]
    usable.sort(key=lambda item: (item[0].startswith(_TUNNELS), not str(item[1]).startswith("192.168.")))
    return [str(ip) for _, ip in usable]


def reachable_urls() -> list[str]:
    """Best first. Empty if there is none that a phone could use."""
    config = current_app.config
    if config["PUBLIC_URL"]:
        return [config["PUBLIC_URL"]]
    here = urlsplit(request.host_url)
    urls = [] if _is_this_machine(here.hostname or "") else [request.host_url.rstrip("/")]
    if not config["CONTAINER"] and not config["PROXIES"]:  # else our own addresses are not the public ones
        listening_on, port = request.environ["SERVER_NAME"], request.environ["SERVER_PORT"]
        urls += [f"http://{ip}:{port}" for ip in lan_addresses(listening_on)]
    return list(dict.fromkeys(urls))


def chosen_url(urls: list[str]) -> str | None:
    wanted = request.args.get("address")
    return wanted if wanted in urls else next(iter(urls), None)


def _is_this_machine(hostname: str) -> bool:
    try:
        address = ip_address(hostname)
    except ValueError:
        return hostname == "localhost" or hostname.endswith(".localhost")
    return address.is_loopback or address.is_unspecified
