"""Static files, under a URL that changes with their content so that browsers keep them for good."""

import hashlib
import mimetypes
from pathlib import Path

from flask import Flask, Response, abort, current_app, url_for

# Some systems map these wrongly, and browsers refuse a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def asset(name: str) -> str:
    return url_for("static", version=current_app.config["ASSET_VERSION"], filename=name)


def set_up(app: Flask) -> None:
    folder = Path(app.root_path, "static")
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    current = hashlib.sha256(b"".join(files.values())).hexdigest()[:10]

    @app.get("/static/<version>/<path:filename>")
    def static(version: str, filename: str) -> Response:
        if filename not in files:
            abort(404)
        kind = _TYPES.get(Path(filename).suffix) or mimetypes.guess_type(filename)[0]
        keep = "max-age=31536000, immutable" if version == current else "no-cache"
        return Response(files[filename], mimetype=kind, headers={"Cache-Control": keep})

    app.config["ASSET_VERSION"] = current
    app.add_template_global(asset)
