"""A browser without the browser: it keeps cookies and one connection, posts forms and reads event streams."""

import json
import socket
from contextlib import suppress
from http.client import HTTPConnection, HTTPSConnection
from http.cookies import SimpleCookie
from select import select
from urllib.parse import urlencode, urlsplit

from tests.page import Page

TIMEOUT = 30


class Player:
    def __init__(self, url, *, headers=None, tls=None):
        self.headers, self.tls = headers or {}, tls
        self.cookies = SimpleCookie()
        self.token = self.connection = None
        self.move_to(url)

    def move_to(self, url):
        """To another server, with the same cookies."""
        self.close()
        self.url = url
        self.connection = self._connect()

    def get(self, path):
        return self._follow(self.request("GET", path))

    def post(self, path, **fields):
        """As a page with JavaScript off does. Returns the page that follows."""
        return self._follow(self.request("POST", path, self._signed(fields)))

    def post_live(self, path, **fields):
        """As a room's script does. The status is 204 for a move that was made, and 409 for a refused one."""
        return self.request("POST", path, self._signed(fields), {"X-Live": "1"})

    def events(self, path):
        connection = self._connect()
        connection.request("GET", path, headers=self._headers())
        return Events(connection)

    def request(self, method, path, fields=None, headers=None):
        """One exchange, never repeated, and with no redirect followed."""
        headers = self._headers() | (headers or {})
        if fields is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        if self.connection.sock and select([self.connection.sock], [], [], 0)[0]:
            self.close()  # the server has hung up since the last reply
        try:
            self.connection.request(method, path, fields and urlencode(fields, doseq=True), headers)
            reply = self.connection.getresponse()
            page = Page(reply.read().decode(), reply.status, reply.headers, path)
        except BaseException:
            self.close()
            raise
        for cookie in reply.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        self.token = page.token or self.token
        return page

    def close(self):
        if self.connection:
            self.connection.close()

    def _connect(self):
        address = urlsplit(self.url)
        if address.scheme == "https":
            return HTTPSConnection(address.netloc, timeout=TIMEOUT, context=self.tls)
        return HTTPConnection(address.netloc, timeout=TIMEOUT)

    def _headers(self):
        cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in self.cookies.items())
        return self.headers | ({"Cookie": cookies} if cookies else {})

    def _signed(self, fields):
        if self.token is None:
            self.get("/")
        return {"csrf_token": self.token} | fields

    def _follow(self, page):
        return self.get(page.headers["Location"]) if page.status in (302, 303) else page


class Events:
    """One open stream. `regions` is the page as the updates so far have left it."""

    def __init__(self, connection):
        self.socket, self.connection = connection.sock, connection
        self.reply = connection.getresponse()
        self.status, self.regions = self.reply.status, {}

    def __iter__(self):
        """Each event's name and data, until the server ends the stream."""
        fields = {}
        while line := self.reply.readline().decode():
            if line.strip():
                name, _, value = line.partition(":")
                fields[name] = value.strip()
                continue
            name, data, fields = fields.get("event", "message"), fields.get("data", ""), {}
            if name == "message":
                data = json.loads(data)
                self.regions |= data["regions"]
            yield name, data

    def until(self, text, heartbeats=2):
        """Reads on until some region holds `text`."""
        events = iter(self)
        while not any(text in html for html in self.regions.values()):
            name, _ = next(events, ("end", ""))
            heartbeats -= name == "heartbeat"
            if name == "end" or not heartbeats:
                raise AssertionError(f"The stream never showed {text!r}")
        return self

    def close(self):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.reply.close()
        self.connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
