"""Static files, at URLs that change with their content so that browsers keep them for good."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, current_app, request, url_for

# Not the system's table, which on Windows may give a type that browsers refuse for a module.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
# Each page loads one stylesheet, and card entry's leaves out what only other pages need.
_STYLESHEETS = {"entry.css": ("base", "entry"), "pages.css": ("base", "pages", "scores")}


def asset(name: str) -> str:
    return url_for("static", version=current_app.config["ASSET_VERSION"], filename=name)


def set_up(app: Flask) -> None:
    folder = Path(app.root_path, "static")
    paths = sorted(path for path in folder.rglob("*") if path.suffix in _TYPES)
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    for name, parts in _STYLESHEETS.items():
        files[name] = b"".join(files[f"css/{part}.css"] for part in parts)
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]

    @app.get("/static/<version>/<path:filename>")
    def static(version: str, filename: str) -> Response:
        if filename not in files:
            abort(404)
        response = Response(files[filename], content_type=_TYPES[Path(filename).suffix])
        keep = "max-age=31536000, immutable" if version == current else "no-cache"
        response.headers["Cache-Control"] = keep
        if request.accept_encodings["gzip"] and not filename.endswith(".png"):
            response.set_data(_zipped(files[filename]))
            response.content_encoding = "gzip"
        return response

    app.config["ASSET_VERSION"] = current
    app.add_template_global(asset)


@cache
def _zipped(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=9)
