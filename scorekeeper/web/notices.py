"""A line on the next page that says what just happened, with a way to take it back."""

from typing import TypedDict

from flask import redirect, session, url_for
from werkzeug import Response

from scorekeeper.store.rows import Stored
from scorekeeper.web.access import visit


class Undo(TypedDict):
    game: str
    revision: int


class Notice(TypedDict):
    text: str
    undo: Undo | None


def notify(text: str, undo: Undo | None = None) -> None:
    session["notices"] = [*session.get("notices", ()), Notice(text=text, undo=undo)]


def take_notices() -> list[Notice]:
    """Each is shown once."""
    return list(session.pop("notices", ()))


def done(message: str, changed: Stored, endpoint: str, **values: int) -> Response:
    # With no new revision nothing was changed, and there is nothing of ours to undo.
    is_new = changed.revision > visit().revision
    notify(message, Undo(game=changed.uid, revision=changed.revision) if is_new else None)
    return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]
