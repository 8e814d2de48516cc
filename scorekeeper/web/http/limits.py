"""Limits on the size of request bodies, chunked ones included."""

from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Flask, abort, g, request

from scorekeeper.files.imports import MAX_BYTES as MAX_FILE
from scorekeeper.photo import extra
from scorekeeper.text.language import _, lazy

MAX_REQUEST = 64 * 1024
FILE_TOO_LARGE = lazy("An imported file can be at most {most} MB.", most=MAX_FILE // 2**20)

# Room for the largest export, as it is packed into the preview's form.
_MAX_IN_MEMORY = 100 * 2**20
_DEFAULT = (MAX_REQUEST, lazy("A request can be at most {most} KB.", most=MAX_REQUEST // 1024))
_UPLOADS = {
    "game_api.photo": (extra.MAX_BYTES, extra.TOO_LARGE),
    "open_api.import_file": (MAX_FILE, FILE_TOO_LARGE),
    # These allow for the other fields of the form.
    "transfer.choose": (MAX_FILE + MAX_REQUEST, FILE_TOO_LARGE),
    "transfer.answer": (MAX_FILE + MAX_REQUEST, FILE_TOO_LARGE),
    "transfer.save": (MAX_FILE + MAX_REQUEST, FILE_TOO_LARGE),
}


def set_up(app: Flask) -> None:
    app.before_request(_limit_body)

    @app.teardown_request
    def close_body(_error: BaseException | None) -> None:
        if body := g.pop("spooled_body", None):
            body.close()


def _limit_body() -> None:
    if request.method in ("GET", "HEAD"):
        return
    limit, too_large = _UPLOADS.get(request.endpoint or "", _DEFAULT)
    request.max_content_length, request.max_form_memory_size = limit, min(limit, _MAX_IN_MEMORY)
    environ = request.environ
    length = request.content_length
    chunked = "chunked" in environ.get("HTTP_TRANSFER_ENCODING", "").lower()
    if length is None and chunked:
        # Werkzeug would read such a body as empty, or silently truncate it at the limit.
        body = _read_past(limit)
        length = request.content_length = body.tell()
        body.seek(0)
        del environ["HTTP_TRANSFER_ENCODING"]
        environ.update({"wsgi.input": body, "CONTENT_LENGTH": str(length)})
        g.spooled_body = body
    if length and length > limit:
        abort(413, too_large)


def _read_past(limit: int) -> IO[bytes]:
    """Spool the body, stopping as soon as it exceeds the limit."""
    body = SpooledTemporaryFile(extra.MAX_BYTES + MAX_REQUEST)  # noqa: SIM115 (it outlives this)
    while body.tell() <= limit and (chunk := _next_chunk()):
        body.write(chunk)
    return body


def _next_chunk() -> bytes:
    try:
        return request.input_stream.read(MAX_REQUEST)
    except OSError:
        abort(400, _("The request did not arrive whole. Send it again."))
