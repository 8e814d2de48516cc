"""The headers of every response."""

from flask import Flask, Response

_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"


def set_up(app: Flask) -> None:
    app.after_request(_add_headers)


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers["X-Content-Type-Options"] = "nosniff"
    headers.setdefault("Cache-Control", "private, no-cache")
    if response.mimetype == "text/html":
        headers["Content-Security-Policy"] = _POLICY
        # Every URL holds a key. `no-referrer` would also blank a form's Origin.
        headers["Referrer-Policy"] = "same-origin"
    return response
