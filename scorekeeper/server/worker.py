"""What each process of `--workers N` runs."""

from typing import Any

from scorekeeper import create_app


def live_app(config: dict[str, Any]) -> Any:
    # Imported late. Until this module has loaded, a worker answers neither Ctrl-C nor uvicorn's
    # health check, and on a slow machine it would be killed as hung each time it started.
    from scorekeeper.server.asgi import LiveApp

    return LiveApp(create_app(config))
