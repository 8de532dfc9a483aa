from types import SimpleNamespace

import pytest

from app.web import addresses

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "eth0": "10.0.0.5",
    "wlan0": "192.168.1.20",
    "usb0": "169.254.3.3",
}


@pytest.fixture
def urls(app, monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in ADAPTERS.items()
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)

    def urls(opened_at, listening_on="0.0.0.0", **config):
        app.config.update(config)
        with app.test_request_context(opened_at, environ_overrides={"SERVER_NAME": listening_on}):
            return addresses.chosen_url(found := addresses.reachable_urls()), found

    return urls


def test_the_qr_code_holds_an_address_that_phones_can_reach_never_localhost_or_a_containers(urls):
    lan = ["http://192.168.1.20:8000", "http://10.0.0.5:8000", "http://10.8.0.2:8000"]
    assert urls("http://localhost:8000/") == (lan[0], lan)
    assert urls("http://127.0.0.1:8000/", listening_on="127.0.0.1") == (None, [])
    assert urls("http://localhost:8000/", CONTAINER=1) == (None, [])
    assert urls("http://party.test:8000/", CONTAINER=1)[0] == "http://party.test:8000"


def test_the_public_url_comes_before_all_else(urls):
    assert urls("http://localhost:8000/", PUBLIC_URL="https://quiz.example")[1] == ["https://quiz.example"]


def test_the_host_chooses_only_among_this_machines_addresses(urls):
    assert urls("http://localhost:8000/?address=http://10.0.0.5:8000")[0] == "http://10.0.0.5:8000"
    assert urls("http://localhost:8000/?address=http://elsewhere.example")[0] == "http://192.168.1.20:8000"
