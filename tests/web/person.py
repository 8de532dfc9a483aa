"""Someone at a browser with JavaScript off: they read pages, and post what the page's forms hold."""

from tests.page import Page


def page_of(response):
    return Page(response.text, response.status_code, response.headers, response.request.path)


class Person:
    def __init__(self, app, name):
        self.name = name
        self.client = app.test_client()
        self.page = None

    def open(self, path):
        self.page = page_of(self.client.get(path, follow_redirects=True))
        return self.page

    def reload(self):
        return self.open(self.page.path)

    def form(self, action):
        """The address and hidden fields of the form on the open page whose action ends so."""
        form = self.page.forms[action]
        return form.action, form.hidden

    def submit(self, action, **fields):
        path, hidden = self.form(action)
        return self.post(path, **hidden | fields)

    def post(self, path, **fields):
        """Whether or not the page offers it."""
        if "csrf_token" not in fields:
            fields["csrf_token"] = page_of(self.client.get("/")).token
        self.page = page_of(self.client.post(path, data=fields, follow_redirects=True))
        return self.page

    def sign_in(self, password):
        self.open("/admin")
        return self.submit("sign-in", password=password)
