"""Answers the service worker's requests with the Flask app. The worker stores what changes."""

import shutil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import abort, request
from werkzeug.test import Client

from phone_edition import groups
from scorekeeper.app import build_app
from scorekeeper.paths import FILE_NAME
from scorekeeper.store import backup_files, database
from scorekeeper.store.models import db
from scorekeeper.text.language import lazy
from scorekeeper.web.capabilities import Capabilities

Headers = list[tuple[str, str]]

_REFUSALS = {
    "store": lazy(
        "This phone’s storage is full or blocked, so nothing was changed. Try again once it has "
        "room."
    ),
    "memory": lazy("This phone ran out of memory, so nothing was changed. Try a smaller file."),
}


class Answer(NamedTuple):
    status: int
    headers: Headers
    body: bytes


class Site:
    """The app at the address `root`, on the database in `folder`, which it creates or upgrades."""

    def __init__(self, folder: str, root: str, cookie: str = "") -> None:
        self._folder, self._root = Path(folder), root
        self._file = self._folder / FILE_NAME
        self.cookie = cookie
        """The session cookie's value. A worker's response cannot set one in the browser."""
        self.app = build_app(
            {
                "DATA": folder,
                "CAPABILITIES": Capabilities(other_phones=False, host=False),
                "GROUP_LIMIT": 0,
                "LAN_ADDRESSES": list,
                "MAX_COOKIE_SIZE": 0,
            }
        )
        self.app.register_blueprint(groups.blueprint)
        self.app.before_request(_refuse_if_told)
        self._client = Client(self.app, use_cookies=False)

    @property
    def copy_before_upgrade(self) -> str | None:
        """The path of the copy that was made, if opening the database upgraded it."""
        return next((str(backup.file) for backup in backup_files.listed(self._file)), None)

    def respond(
        self,
        method: str,
        url: str,
        headers: Headers,
        body: bytes | memoryview,
        cookies: str,
        refusal: str = "",
    ) -> Answer:
        """With a `refusal`, the request changes nothing and gets that one’s message in a 503."""
        address, name = urlsplit(url), self.app.config["SESSION_COOKIE_NAME"]
        response = self._client.open(
            address.path.removeprefix(urlsplit(self._root).path),
            base_url=self._root,
            query_string=address.query,
            method=method,
            headers=[*map(tuple, headers), ("Cookie", f"{name}={self.cookie}; {cookies}")],
            data=bytes(body),
            environ_overrides={"phone_edition.refusal": refusal},
            buffered=True,
        )
        for cookie in response.headers.getlist("Set-Cookie"):
            if cookie.startswith(f"{name}="):
                self.cookie = cookie.partition(";")[0].partition("=")[2]
        return Answer(response.status_code, list(response.headers), response.data)

    def checkpoint(self) -> bool:
        """Move any commits from SQLite's log into its file. Returns whether there were any."""
        log = Path(f"{self._file}-wal")
        if not log.exists() or not log.stat().st_size:
            return False
        with self.app.app_context(), database.querying() as connection:
            if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                raise RuntimeError("A request left a transaction open.")
        return True

    def discard(self) -> None:
        with self.app.app_context():
            db.engine.dispose()
        shutil.rmtree(self._folder)


def _refuse_if_told() -> None:
    if refusal := request.environ["phone_edition.refusal"]:
        abort(503, _REFUSALS[refusal], retry_after=2)
