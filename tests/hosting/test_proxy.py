"""Real nginx, with the configuration that the manual shows."""

import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from app.web.jeopardy.qr import qr_code
from tests.hosting.trio import Move, Trio
from tests.http_player import Player
from tests.needs import need
from tests.server import Server, accepts_connections, free_port, wait_until

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
PUBLIC = {"Host": "quiz.example.org"}
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "forwarded.example.org"}


@contextmanager
def nginx_before(server, folder, plain_port):
    """Gives its URL, and a TLS context that trusts it. Port 80 stands at `plain_port`."""
    nginx = need(shutil.which("nginx") or shutil.which("/usr/sbin/nginx"), "nginx is not installed")
    openssl = need(shutil.which("openssl"), "openssl is not installed")
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    command = [openssl, *request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    port = free_port()
    site = re.search("```nginx(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    here = {
        ":8000": f":{server.port}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "listen 80": f"listen 127.0.0.1:{plain_port}",
        "/etc/ssl/buzzboard": folder,
    }
    for shown, actual in here.items():
        site = site.replace(shown, str(actual))
    scratch = "".join(
        f"{use}_temp_path {use};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch} {site} }}"
    )
    with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(
                lambda: process.poll() is not None or all(map(accepts_connections, (port, plain_port)))
            )
            yield f"https://127.0.0.1:{port}", ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


@pytest.fixture
def plain_port():
    return free_port()


@pytest.fixture
def proxy(home, tmp_path, plain_port):
    with (
        Server(home, env={"BUZZBOARD_PROXIES": 1}) as server,
        nginx_before(server, tmp_path, plain_port) as proxy,
    ):
        yield proxy


def guess_passwords(guesser):
    """The reply to an eleventh try, each claiming another address."""
    for number in range(11):
        guesser.headers["X-Forwarded-For"] = f"127.0.1.{number}"
        status = guesser.post("/admin/sign-in", password="guess").status
    return status


def test_behind_nginx_streams_are_unbuffered_cookies_secure_and_invitations_public(proxy):
    url, tls = proxy
    trio = Trio(url, tls=tls, headers=PUBLIC | FORWARDED).gather()
    host = trio.players[0]
    assert host.cookies["buzzboard"]["secure"]
    assert qr_code(f"https://quiz.example.org{trio.room}") in host.get(f"{trio.room}/screen").html
    with host.events(f"{trio.room}/events") as stream:
        stream.until("Cy")
        trio.make(Move("start", 0, {}))
        stream.until('name="clue"')
        trio.make(Move("pause", 0, {}))
        stream.until("Resume")


@pytest.mark.usefixtures("proxy")
def test_an_address_typed_without_https_is_sent_there(plain_port):
    reply = Player(f"http://127.0.0.1:{plain_port}", headers=PUBLIC).request("GET", "/jeopardy/ABCD?x=1")
    assert (reply.status, reply.headers["Location"]) == (301, "https://quiz.example.org/jeopardy/ABCD?x=1")


def test_behind_nginx_limits_follow_the_real_address_and_not_a_claimed_one(proxy):
    url, tls = proxy
    assert guess_passwords(Player(url, tls=tls)) == 429
    neighbour = Player(url, tls=tls)
    neighbour.connection.source_address = ("127.0.0.2", 0)
    assert neighbour.post("/admin/sign-in", password="guess").status == 403


@pytest.mark.parametrize("kind", ["gunicorn", "waitress"])
@pytest.mark.parametrize("proxies", [0, 1])
def test_forwarded_headers_are_believed_only_when_the_setting_says_so(kind, proxies, home):
    with Server(home, env={"BUZZBOARD_PROXIES": proxies}, args=["--server", kind]) as server:
        host = Player(server.url, headers=PUBLIC | FORWARDED)
        room = host.post("/jeopardy/new").path
        address = "https://forwarded.example.org" if proxies else "http://quiz.example.org"
        assert qr_code(address + room) in host.get(f"{room}/screen").html
        assert bool(host.cookies["buzzboard"]["secure"]) == bool(proxies)
        assert guess_passwords(host) == (403 if proxies else 429)
