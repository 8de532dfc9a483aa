"""Cookies, CSRF, headers, body sizes and trust in proxies."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from flask import Flask, Response, current_app, request
from flask.sessions import SecureCookieSessionInterface
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

FORM_BYTES = 64 * 1024
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}

View = TypeVar("View", bound=Callable[..., Any])


def accepts_upload(max_bytes: int) -> Callable[[View], View]:
    """Lets one view take a larger body than an ordinary form's. Put it beneath the route decorator."""

    def mark(view: View) -> View:
        view.max_bytes = max_bytes  # type: ignore[attr-defined]
        return view

    return mark


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        """Browsers drop a Secure cookie on a LAN's plain HTTP."""
        return request.is_secure


def protect(app: Flask) -> None:
    app.config.update(
        MAX_CONTENT_LENGTH=FORM_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=30),
        SESSION_COOKIE_NAME="buzzboard",
        SESSION_COOKIE_SAMESITE="Lax",
        # A slow reply in one tab would otherwise put back an older cookie.
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,
        # Scripts send no Referer, and the token suffices.
        WTF_CSRF_SSL_STRICT=False,
    )
    app.session_interface = _Sessions()
    app.before_request(_allow_upload)  # first, because the CSRF check reads the body
    CSRFProtect(app)
    app.after_request(_add_headers)
    if proxies := app.config["PROXIES"]:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]


def _allow_upload() -> None:
    view = current_app.view_functions.get(request.endpoint or "")
    if max_bytes := getattr(view, "max_bytes", None):
        request.max_content_length = request.max_form_memory_size = max_bytes


def _add_headers(response: Response) -> Response:
    response.headers.extend(HEADERS)
    # Back must show the game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
