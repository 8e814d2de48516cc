"""`scorekeeper`, with an empty Flask app and a one-button page at /bare to compare against."""

from collections.abc import Iterable, Mapping
from typing import Any
from unittest.mock import patch

from flask import Flask

from scorekeeper.app import build_app
from scorekeeper.cli import main

# It answers the finger lifting, as the keypad does, and not the click that comes later.
_PAGE = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<button style="width: 70px; height: 68px; font: 700 24px system-ui">0</button>
<script>
addEventListener("touchend", (event) => {
  event.preventDefault();
  event.target.textContent = (Number(event.target.textContent) + 1) % 10;
});
</script>"""


def _with_bare_route(config: Mapping[str, Any]) -> Flask:
    app, bare = build_app(config), Flask("bare")
    bare.add_url_rule("/bare", "bare", lambda: "ok")
    bare.add_url_rule("/bare/page", "page", lambda: _PAGE)
    real = app.wsgi_app

    def either(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        return (bare if environ["PATH_INFO"].startswith("/bare") else real)(environ, start_response)

    app.wsgi_app = either  # type: ignore[method-assign]
    return app


if __name__ == "__main__":
    with patch("scorekeeper.server.running.build_app", _with_bare_route):
        main()
