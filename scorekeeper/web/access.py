"""The one place where a key in a URL becomes a group, a game and a permission."""

import hmac
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, ParamSpec, TypeVar

from flask import Flask, abort, current_app, g, request, session
from werkzeug.routing import BaseConverter

from scorekeeper.store import games, groups
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.groups import Group
from scorekeeper.store.keys import GAME_PATTERN, KEY_PATTERN
from scorekeeper.store.rows import Stored
from scorekeeper.store.starting import NewGroup
from scorekeeper.store.transactions import Request

P = ParamSpec("P")
R = TypeVar("R")

GROUP = "/g/<key:key>"
GAME = f"{GROUP}/<game:game>"

# A cookie holds about 4 KB.
_MOST_REMEMBERED = 30


@dataclass
class Visit:
    key: str
    group: Group
    uid: str | None
    game_id: int
    revision: int

    @property
    def can_edit(self) -> bool:
        return self.key == self.group.edit_key

    @cached_property
    def stored(self) -> Stored:
        return games.load(self.game_id, self.revision)

    def check_can_edit(self) -> None:
        if not self.can_edit:
            abort(403, "This link is for watching. To change anything, ask a player for theirs.")


def visit() -> Visit:
    current: Visit = g.visit
    return current


def open_visit(key: str, uid: str | None = None) -> Visit:
    found = groups.find(key, uid) if key.isascii() and key.isalnum() else None
    if not found or (uid and found.game_id is None):
        raise NotFoundError(
            "This link opens nothing. It may be cut short or have been replaced: "
            "ask someone at the table for a new one."
        )
    return Visit(key, found.group, uid, found.game_id or 0, found.revision or 0)


def editors_only(view: Callable[P, R]) -> Callable[P, R]:
    """For a page that only leads to a write. Writes themselves are always checked."""

    @wraps(view)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        visit().check_can_edit()
        return view(*args, **kwargs)

    return checked


def signed_request() -> Request:
    """A change to this game, by the player whose phone this is."""
    seat = request.cookies.get("seat", "")
    return Request(visit().game_id, by=int(seat[:7]) if seat.isdecimal() else None)


def new_group(name: str | None = None) -> NewGroup:
    creator = keyed_hash(request.remote_addr or "")
    return NewGroup(creator, current_app.config["GROUP_LIMIT"], name)


def keyed_hash(text: str) -> str:
    return hmac.new(str(current_app.secret_key).encode(), text.encode(), "sha256").hexdigest()[:32]


def remembered_keys() -> list[str]:
    return list(session.get("keys", ()))


def set_up(app: Flask) -> None:
    app.url_map.converters.update(key=_matching(KEY_PATTERN), game=_matching(GAME_PATTERN))
    app.url_map.converters["count"] = _Count
    app.url_value_preprocessor(_enter)

    @app.url_defaults
    def stay_in_visit(endpoint: str, values: dict[str, Any]) -> None:
        if "visit" in g:
            for name, value in (("key", visit().key), ("game", visit().uid)):
                if name not in values and app.url_map.is_endpoint_expecting(endpoint, name):
                    values[name] = value


def _enter(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if not values or "key" not in values:
        return
    g.visit = current = open_visit(values.pop("key"), values.pop("game", None))
    if request.method not in ("GET", "HEAD"):
        current.check_can_edit()
    elif not request.path.startswith("/api/"):
        _remember(current.key)


def _remember(key: str) -> None:
    keys = remembered_keys()
    if keys[:1] != [key]:
        session["keys"] = list(dict.fromkeys([key, *keys]))[:_MOST_REMEMBERED]
        session.permanent = True


def _matching(pattern: str) -> type[BaseConverter]:
    return type("Converter", (BaseConverter,), {"regex": pattern})


class _Count(BaseConverter):
    """Like `int`, but never too long to convert."""

    regex = "[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)
