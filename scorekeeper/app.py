"""Puts the app together from its settings."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask

from scorekeeper import places
from scorekeeper.store import database, keys
from scorekeeper.store.errors import StartupError
from scorekeeper.web import site

DEFAULT_GROUP_LIMIT = 600


def build_app(config: Mapping[str, Any]) -> Flask:
    app = Flask("scorekeeper", root_path=str(places.ASSETS), static_folder=None)
    for name in ("DATA", "DATABASE", "ADDRESS", "GROUP_LIMIT"):
        app.config[name] = os.environ.get(f"SCOREKEEPER_{name}") or None
    app.config.update(config)
    app.config["GROUP_LIMIT"] = _group_limit(app.config["GROUP_LIMIT"])
    data = Path(app.config["DATA"] or places.default_data()).expanduser()
    database.connect(app, database.database_url(app.config["DATABASE"], data))
    with app.app_context():
        app.secret_key = app.secret_key or keys.server_secret()
    site.set_up(app)
    return app


def _group_limit(setting: object) -> int:
    if setting is None:
        return DEFAULT_GROUP_LIMIT
    if not str(setting).isdecimal():
        raise StartupError("The group limit must be a whole number, or 0 for no limit.")
    return int(str(setting))
