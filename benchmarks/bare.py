"""`scorekeeper`, with an empty Flask app at /bare to compare against on the same server."""

from collections.abc import Iterable, Mapping
from typing import Any
from unittest.mock import patch

from flask import Flask

from scorekeeper.app import build_app
from scorekeeper.cli import main


def _with_bare_route(config: Mapping[str, Any]) -> Flask:
    app, bare = build_app(config), Flask("bare")
    bare.add_url_rule("/bare", "bare", lambda: "ok")
    real = app.wsgi_app

    def either(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        return (bare if environ["PATH_INFO"] == "/bare" else real)(environ, start_response)

    app.wsgi_app = either  # type: ignore[method-assign]
    return app


if __name__ == "__main__":
    with patch("scorekeeper.server.running.build_app", _with_bare_route):
        main()
