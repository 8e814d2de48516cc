"""Which language a request is answered in, and which card letters its page shows."""

from datetime import timedelta
from urllib.parse import parse_qsl

from flask import Flask, Response, has_request_context, request
from flask_babel import Babel

from scorekeeper.text import letters
from scorekeeper.text.catalogues import ENGLISH, languages
from scorekeeper.text.language import language, locale_of

_COOKIE = "language"


def set_up(app: Flask) -> None:
    Babel(app, configure_jinja=False, locale_selector=lambda: locale_of(_answered_in()))  # type: ignore[no-untyped-call]
    app.after_request(_finish)


def browser_language() -> str:
    """The language of this browser's next page: its choice, or else the best match for its own."""
    return _known(_asked_for(), request.cookies.get(_COOKIE)) or _accepted()


def card_letters() -> str:
    """The page's script leaves the phone's choice in a cookie."""
    chosen = request.cookies.get("letters")
    return chosen if chosen in letters.CHOICES else letters.usual_letters()


def _answered_in() -> str:
    if not has_request_context():
        return ENGLISH
    # A page's script names the page's language, which may be older than the browser's choice.
    if asked := _known(request.headers.get("Golf-Language")):
        return asked
    return _accepted() if is_api() else browser_language()


def _asked_for() -> str | None:
    # `request.args` raises on a garbled link, whose refusal needs a language too.
    return dict(parse_qsl(request.query_string.decode(errors="replace"))).get("lang")


def is_api() -> bool:
    return request.path.startswith(("/api/", "/health"))


def _accepted() -> str:
    # Not `best_match`, which takes English for "de-AT, en;q=0.5".
    wanted = (tag for tag, quality in request.accept_languages if quality)
    return _known(*wanted) or ENGLISH


def _known(*tags: str | None) -> str | None:
    codes = (tag.lower().replace("_", "-").partition("-")[0] for tag in tags if tag)
    return next((code for code in codes if code in languages()), None)


def _finish(response: Response) -> Response:
    # What is cached for good must open offline, whatever the browser then asks for.
    if "no-cache" in response.headers.get("Cache-Control", "no-cache"):
        response.vary.add("Accept-Language")
    if response.mimetype == "text/html":
        response.headers["Content-Language"] = language()
        if chosen := _known(_asked_for()):
            path, age = f"{request.script_root}/", timedelta(days=400)
            response.set_cookie(_COOKIE, chosen, age, path=path, samesite="Lax")
    return response
