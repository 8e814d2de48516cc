"""Serves the app under a path prefix, behind a proxy that passes the path on unchanged."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response

from scorekeeper.text.language import _


def set_up(app: Flask) -> None:
    root, site = app.config["PATH"], app.wsgi_app

    def mounted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"]
        if path == root:
            # Relative, since behind a proxy we may not know our own scheme.
            return Response(status=308, headers={"Location": f"{root}/"})(environ, start_response)
        if path.startswith(f"{root}/"):
            environ.update(SCRIPT_NAME=root, PATH_INFO=path.removeprefix(root))
        elif path != "/health":  # A container's health check does not know the path.
            words = _(
                "The scorekeeper is under {root}/. A proxy must pass that path on unchanged.",
                root=root,
            )
            return Response(words, 404, mimetype="text/plain")(environ, start_response)
        return site(environ, start_response)

    if root:
        app.wsgi_app = mounted  # type: ignore[method-assign]
