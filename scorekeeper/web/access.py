"""The one place where a key in a URL becomes a group, a game and a permission."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from flask import Flask, abort, g, redirect, request, url_for

from scorekeeper.golf.lazy import cached_property
from scorekeeper.store import claims, games, groups
from scorekeeper.store.errors import NotFoundError
from scorekeeper.store.groups import Group
from scorekeeper.store.rows import Stored
from scorekeeper.store.transactions import ChangeRequest
from scorekeeper.text.language import _
from scorekeeper.text.terms import Terms, terms_of
from scorekeeper.web.capabilities import capabilities
from scorekeeper.web.session import phone_id, remember_key, successor

P = ParamSpec("P")
R = TypeVar("R")


@dataclass
class Visit:
    """What the key in this request's URL opens. `uid` is the game's id, if the URL has one."""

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
            abort(403, _("This link is for watching. To change anything, ask a player for theirs."))


def visit() -> Visit:
    current: Visit = g.visit
    return current


def open_visit(key: str, uid: str | None = None) -> Visit:
    found = groups.find(key, uid) if key.isascii() and key.isalnum() else None
    if not found or (uid and found.game_id is None):
        raise NotFoundError(
            _(
                "This link opens nothing. It may be cut short or have been replaced: ask someone "
                "at the table for a new one."
            )
            if capabilities().other_phones
            else _("This link does not work. Its group was erased, or is in another browser.")
        )
    return Visit(key, found.group, uid, found.game_id or 0, found.revision or 0)


def editors_only(view: Callable[P, R]) -> Callable[P, R]:
    """For a page that only leads to a write. Writes themselves are always checked."""

    @wraps(view)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        visit().check_can_edit()
        return view(*args, **kwargs)

    return checked


def attributed_request() -> ChangeRequest:
    """A change to this game, by the player whose phone this is."""
    game_id, phone = visit().game_id, phone_id()
    if not phone:
        return ChangeRequest(game_id)
    own = claims.seats_by_phone(game_id).get(phone)
    return ChangeRequest(
        game_id, by=claims.implied_seat(visit().stored, phone) if own is None else own
    )


def set_up(app: Flask) -> None:
    app.url_value_preprocessor(_enter)

    @app.url_defaults
    def stay_in_visit(endpoint: str, values: dict[str, Any]) -> None:
        if "visit" in g:
            for name, value in (("key", visit().key), ("game", visit().uid)):
                if name not in values and app.url_map.is_endpoint_expecting(endpoint, name):
                    values[name] = value


def _enter(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if not values or "key" not in values:
        return
    replacement = successor(values["key"]) if endpoint == "group.replace_key" else None
    if replacement and groups.find(replacement):
        # This browser has replaced the key already, and is retrying after a lost response.
        abort(redirect(url_for("group.games_page", key=replacement), 303))
    g.visit = current = open_visit(values.pop("key"), values.pop("game", None))
    if request.method not in ("GET", "HEAD"):
        current.check_can_edit()
    elif not request.path.startswith("/api/"):
        remember_key(current.key)


def game_terms() -> Terms:
    """What the request's game calls a hole and a knock."""
    return terms_of(visit().stored.game.rules)
