"""A line on the next page that says what just happened, with a way to take it back."""

from flask import flash, redirect, url_for
from werkzeug import Response

from scorekeeper.store.rows import Stored
from scorekeeper.web.access import visit


def done(message: str, changed: Stored, endpoint: str, **values: int) -> Response:
    # With no new revision nothing was changed, and there is nothing of ours to undo.
    is_new = changed.revision > visit().revision
    flash(message, f"{changed.uid} {changed.revision}" if is_new else "")
    return redirect(url_for(endpoint, **values), 303)  # type: ignore[arg-type]
