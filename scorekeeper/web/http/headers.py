"""Response headers, the cookie, and keeping keys out of logs."""

import logging
import re
from datetime import timedelta

from flask import Flask, Response, request
from flask.sessions import SecureCookieSessionInterface

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_KEYS = re.compile(r"(/g/|/host/|group=)\w+")


class _Sessions(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        # A browser would drop a Secure cookie on a home network's plain HTTP.
        return request.is_secure


def set_up(app: Flask) -> None:
    app.session_interface = _Sessions()
    app.config.update(
        SESSION_COOKIE_NAME="scorekeeper",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),
        # The default hour would run out in mid-game.
        WTF_CSRF_TIME_LIMIT=None,
    )
    app.after_request(_add_headers)
    for logger in (app.logger, logging.getLogger("werkzeug")):
        logger.addFilter(_hide_keys)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "private, no-cache")
    if response.mimetype == "text/html":
        headers["Content-Security-Policy"] = _POLICY
        # Every URL holds a key. `no-referrer` would also blank a form's Origin.
        headers["Referrer-Policy"] = "same-origin"
    return response


def _hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = _KEYS.sub(r"\1…", record.getMessage()), ()
    return True
