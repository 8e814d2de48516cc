"""Static files, at URLs that change with their content so that browsers keep them for good."""

import hashlib
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, current_app, url_for
from flask_babel import force_locale
from pydantic_core import to_json

from scorekeeper.photo import extra
from scorekeeper.text import catalogues
from scorekeeper.text.catalogues import catalogue, languages
from scorekeeper.text.letters import usual_letters
from scorekeeper.web.api.compiled_rules import presets
from scorekeeper.web.language import browser_language

FOR_GOOD = "max-age=31536000, immutable"

# Not the system's table, which on Windows may give a type that browsers refuse for a module.
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_APP_FILES = ("app.js", "app.css", "icons/icon.svg")
_APP_TEMPLATES = ("app.html", "partials/head.html")


def asset(name: str) -> str:
    return url_for("static", version=current_app.config["ASSET_VERSION"], filename=name)


def all_files() -> dict[str, bytes]:
    return _read_files(current_app.root_path)


def language_file(code: str) -> str:
    return f"languages/{code}.js"


@cache
def language_script(code: str) -> bytes:
    """All that the scripts need of one language: `Wording` in `static/js/language.js`."""
    own = catalogue(code)
    with force_locale(code):
        wording = {
            "language": code,
            "languages": languages(),
            "letters": usual_letters(),
            "messages": {key: own.forms[key] for key in own.on_phone},
            "presets": presets(),
        }
    return b"globalThis.WORDING = %s;" % to_json(wording)


def release() -> dict[str, object]:
    """What a phone must cache, besides /app, to open with no server."""
    code = browser_language()
    files = [*map(asset, (*_APP_FILES, language_file(code)))]
    return {"version": current_app.config["ASSET_VERSION"], "language": code, "files": files}


def set_up(app: Flask) -> None:
    files = _read_files(app.root_path)
    scripts = {language_file(code): code for code in languages()}
    shell = [Path(app.root_path, "templates", name).read_bytes() for name in _APP_TEMPLATES]
    # A phone keeps /app until the version changes, so the version covers all that /app shows.
    shell.append(to_json([extra.installed(), presets()]))
    shell += [file.read_bytes() for file in sorted(catalogues.FOLDER.glob("*.po"))]
    current = hashlib.sha256(b"".join([*files.values(), *shell])).hexdigest()[:10]

    @app.get("/static/<version>/<path:filename>")
    def static(version: str, filename: str) -> Response:
        if filename not in files and filename not in scripts:
            abort(404)
        data = files[filename] if filename in files else language_script(scripts[filename])
        response = Response(data, content_type=_TYPES[Path(filename).suffix])
        response.headers["Cache-Control"] = FOR_GOOD if version == current else "no-cache"
        return response

    app.config["ASSET_VERSION"] = current
    for function in (asset, language_file, languages, release):
        app.add_template_global(function)
    app.add_template_global(extra.installed, "reads_photos")


@cache
def _read_files(root: str) -> dict[str, bytes]:
    folder = Path(root, "static")
    bundles = {path.name: path for path in (folder / "bundles").iterdir()}
    icons = {f"icons/{path.name}": path for path in (folder / "icons").iterdir()}
    paths = sorted((bundles | icons).items())
    return {name: path.read_bytes() for name, path in paths if path.suffix in _TYPES}
