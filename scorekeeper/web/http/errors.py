"""Error handlers: JSON for the API, and a page for people."""

import errno

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, NotFound

from scorekeeper.golf.errors import ConflictError, GolfError, TooLargeError
from scorekeeper.photo.extra import NoReaderError
from scorekeeper.store.errors import DamagedError, NotFoundError, TooManyError, UnavailableError
from scorekeeper.store.starting import OtherGameError
from scorekeeper.text.language import _, lazy, worded
from scorekeeper.web.creators import PrivateError
from scorekeeper.web.language import is_api

_UNAVAILABLE = lazy("The server cannot use its database just now. Try again in a moment.")
_DAMAGED = lazy(
    "The server’s database is damaged. Whoever runs it must restore a backup with “scorekeeper "
    "restore FILE”: see Restore in the manual."
)
_DISK_FULL = lazy("The server’s disk is full, so nothing was changed. Try again once it has room.")
_BUSY = lazy("The server has too many connections just now. Try again in a moment.")
_NO_MEMORY = lazy(
    "The server is short of memory just now. Try again in a moment, or send a smaller file."
)
_SHORTAGES = {
    errno.ENOMEM: _NO_MEMORY,
    errno.ENOSPC: _DISK_FULL,
    errno.EDQUOT: _DISK_FULL,
    errno.EFBIG: _DISK_FULL,
    errno.EROFS: lazy("The server cannot write to its disk, so nothing was changed."),
    errno.EMFILE: _BUSY,
    errno.ENFILE: _BUSY,
}

_STATUSES = {
    PrivateError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    TooManyError: 429,
    NoReaderError: 501,
}
_PHONE_PAGES = ("play.entry", "play.scorecard", "play.rules", "play.menu", "new_game.after_game")
_TITLES = {
    403: lazy("Watching only"),
    404: lazy("Nothing here"),
    500: lazy("Something broke"),
    503: lazy("Back soon"),
}


def set_up(app: Flask) -> None:
    app.before_request(_check_query)
    app.register_error_handler(GolfError, _refused)
    app.register_error_handler(UnavailableError, _unavailable)
    app.register_error_handler(OSError, _unavailable)
    app.register_error_handler(MemoryError, _unavailable)
    app.register_error_handler(HTTPException, _http_error)


def status_of(error: GolfError) -> int:
    return next((code for kind, code in _STATUSES.items() if isinstance(error, kind)), 400)


def why_unavailable(error: UnavailableError | OSError | MemoryError) -> str:
    """Log the error and return its message. An `OSError` that is not a shortage is raised again."""
    if isinstance(error, DamagedError):
        return str(_DAMAGED)  # It was logged when it was found.
    if isinstance(error, UnavailableError):
        current_app.logger.warning("The database cannot be used: %s", error)
        return str(_DISK_FULL if "disk is full" in str(error) else _UNAVAILABLE)
    if isinstance(error, MemoryError):
        current_app.logger.warning("A request could not be served: out of memory")
        return str(_NO_MEMORY)
    # When every temporary folder is full, `tempfile` reports that it found none.
    number = errno.ENOSPC if "No usable temporary" in str(error) else error.errno
    if number not in _SHORTAGES:
        raise error
    current_app.logger.warning("A request could not be served: %s", error.strerror)
    return str(_SHORTAGES[number])


def _check_query() -> None:
    # Werkzeug would raise on the first use of `request.args`.
    try:
        request.query_string.decode()
    except UnicodeDecodeError:
        raise GolfError(_("This link is garbled. Copy it again.")) from None


def _refused(error: GolfError) -> Response:
    if isinstance(error, OtherGameError):
        return _error_response(409, worded(error), id=error.uid)
    if isinstance(error, PrivateError):
        return _error_response(status_of(error), worded(error), title=_("A private server"))
    return _error_response(status_of(error), worded(error))


def _unavailable(error: UnavailableError | OSError | MemoryError) -> Response:
    response = _error_response(503, why_unavailable(error))
    response.headers["Retry-After"] = "2"
    return response


def _http_error(error: HTTPException) -> Response:
    message = worded(error.description or error.name)
    if error.description == type(error).description and not is_api():
        message = _("That request could not be carried out. Go back, and try again.")
    if isinstance(error, NotFound):
        message = _("There is nothing at this address. Check that the link is whole.")
    response = _error_response(error.code or 500, message)
    response.headers.extend((k, v) for k, v in error.get_headers() if k in ("Allow", "Retry-After"))
    return response


def _error_response(status: int, message: str, *, title: str = "", **extra: object) -> Response:
    if is_api():
        return make_response(jsonify(error=message, **extra), status)
    if request.endpoint in _PHONE_PAGES:
        # Serve the app anyway: the phone may hold the game, and hands that have not been sent.
        return make_response(render_template("app.html", message=message), status)
    title = title or str(_TITLES.get(status, _("That didn’t work")))
    return make_response(render_template("error.html", title=title, message=message), status)
