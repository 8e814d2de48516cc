"""Who may create a group. The hourly limit counts hashes of addresses, so none is stored."""

import hmac
import json
from datetime import UTC, datetime

from flask import Flask, current_app, request, session

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.names import clean_name
from scorekeeper.store import keys
from scorekeeper.store.adding import NewGroup
from scorekeeper.text.language import _


class PrivateError(GolfError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "On this server only the host starts a new group. Ask them for a link to yours, or "
                "open the host link in this browser."
            )
        )


def set_up(app: Flask) -> None:
    app.add_template_global(may_start_groups)


def remember_host() -> None:
    # The cookie holds a hash of the host's key, which lapses when that key is replaced.
    session["host"] = keyed_hash(keys.host_key())
    session.permanent = True


def may_start_groups() -> bool:
    if not current_app.config["PRIVATE"]:
        return True
    return "host" in session and session["host"] == keyed_hash(keys.host_key())


def check_may_start_groups() -> None:
    if not may_start_groups():
        raise PrivateError


def new_group(origin: str | None = None, name: str | None = None) -> NewGroup:
    check_may_start_groups()
    creator = keyed_hash(request.remote_addr or "")
    return NewGroup(
        creator, current_app.config["GROUP_LIMIT"], clean_name(name) if name else None, origin
    )


def origin_of(request_made: object) -> str:
    """An idempotency key: the same whenever this browser repeats the request today."""
    browser = session.get("csrf_token", keys.new_key())
    return keyed_hash(json.dumps([browser, request_made, f"{datetime.now(UTC):%Y-%m-%d}"]))


def keyed_hash(text: str) -> str:
    return hmac.new(str(current_app.secret_key).encode(), text.encode(), "sha256").hexdigest()[:32]
