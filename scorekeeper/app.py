"""Puts the app together from its settings."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask

from scorekeeper import paths
from scorekeeper.store import database, keys
from scorekeeper.store.errors import StartupError
from scorekeeper.web import site
from scorekeeper.web.links import bracketed

DEFAULT_GROUP_LIMIT = 600

# No path: pages link to each other from the root.
_ADDRESS = re.compile(r"(https?://)?([\w.-]+|\[[0-9a-fA-F:.]+\])(:[0-9]{1,5})?")


def build_app(config: Mapping[str, Any]) -> Flask:
    app = Flask("scorekeeper", root_path=str(paths.ASSETS), static_folder=None)
    for name in ("DATA", "DATABASE", "ADDRESS", "GROUP_LIMIT"):
        app.config[name] = os.environ.get(f"SCOREKEEPER_{name}") or None
    app.config.update(config)
    app.config["GROUP_LIMIT"] = _group_limit(app.config["GROUP_LIMIT"])
    app.config["ADDRESS"] = _address(app.config["ADDRESS"])
    data = Path(app.config["DATA"] or paths.default_data()).expanduser()
    database.connect(app, database.database_url(app.config["DATABASE"], data))
    with app.app_context():
        app.secret_key = app.secret_key or keys.server_secret()
        keys.host_key()  # Made now, so that no later request has to write it.
    site.set_up(app)
    return app


def _address(setting: str | None) -> str | None:
    if not setting:
        return None
    address = bracketed(setting.rstrip("/"))
    if not _ADDRESS.fullmatch(address):
        raise StartupError(
            "The address must be a host such as 192.168.1.20, or a URL with no path such as "
            "https://golf.example.org."
        )
    return address


def _group_limit(setting: object) -> int:
    if setting is None:
        return DEFAULT_GROUP_LIMIT
    if not str(setting).isdecimal():
        raise StartupError("The group limit must be a whole number, or 0 for no limit.")
    return int(str(setting))
