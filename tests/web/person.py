"""Someone at a browser with JavaScript off: they read pages, and post what the page's forms hold."""

import re
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.html, self.path = response.status_code, response.text, response.request.path
        self.phase = None
        self.scores = {}
        self.forms = {}  # hidden fields, by action
        self.enabled = {"choice": [], "clue": []}
        self._words = []
        self.feed(self.html)

    @property
    def text(self):
        return " ".join(" ".join(self._words).split())

    def link(self, pattern):
        return re.search(f'href="({pattern})"', self.html)[1]

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "main":
            self.phase = attrs.get("data-phase")
        elif tag == "form":
            self._form = self.forms[attrs["action"]] = {}
        elif tag == "input" and attrs.get("type") == "hidden":
            self._form[attrs["name"]] = attrs["value"]
        elif tag == "button" and attrs.get("name") in self.enabled and "disabled" not in attrs:
            self.enabled[attrs["name"]].append(attrs["value"])
        if "data-score" in attrs:
            self.scores[attrs["data-name"]] = int(attrs["data-score"])

    def handle_data(self, data):
        self._words.append(data)


class Person:
    def __init__(self, app, name):
        self.name = name
        self.client = app.test_client()
        self.page = None

    def open(self, path):
        self.page = Page(self.client.get(path, follow_redirects=True))
        return self.page

    def reload(self):
        return self.open(self.page.path)

    def form(self, action):
        """The address and hidden fields of the form on the open page whose action ends so."""
        return next((path, fields) for path, fields in self.page.forms.items() if path.endswith(f"/{action}"))

    def submit(self, action, **fields):
        path, hidden = self.form(action)
        return self.post(path, **hidden | fields)

    def post(self, path, **fields):
        """Whether or not the page offers it."""
        if "csrf_token" not in fields:
            fields["csrf_token"] = Page(self.client.get("/")).forms["/jeopardy/join"]["csrf_token"]
        self.page = Page(self.client.post(path, data=fields, follow_redirects=True))
        return self.page

    def sign_in(self, password):
        self.open("/admin")
        return self.submit("sign-in", password=password)
