"""Taking a whole group away as a file, and bringing files in with a preview first."""

from datetime import UTC, datetime, time

from flask import Blueprint, Response, abort, g, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.files.imports import MAX_BYTES, read_upload
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.text.words import counted
from scorekeeper.web.access import visit
from scorekeeper.web.downloads import archive_download
from scorekeeper.web.forms.transfer import ChooseFileForm, SaveFileForm
from scorekeeper.web.http.limits import FILE_TOO_LARGE
from scorekeeper.web.notices import notify
from scorekeeper.web.uploads import pack, save_upload, unpack
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("transfer", __name__)

_PREVIEWED = 5


@blueprint.get(f"/api{GROUP}/export.json")
def export() -> Response:
    return archive_download(visit())


@blueprint.route("/import", methods=["GET", "POST"])
@blueprint.route(f"{GROUP}/import", methods=["GET", "POST"])
def choose() -> ResponseReturnValue:
    if "visit" in g:
        visit().check_can_edit()
    form = ChooseFileForm()
    if form.validate_on_submit():
        with form.file.data.stream as file:
            data = file.read()
        if len(data) > MAX_BYTES:
            abort(413, FILE_TOO_LARGE)
        with form.showing_refusals(form.file):
            return _preview(data, SaveFileForm(None, rules=form.rules.data, packed=pack(data)))
    return render_template("transfer/choose.html", form=form), form.status


@blueprint.post("/import/save")
@blueprint.post(f"{GROUP}/import/save")
def save() -> ResponseReturnValue:
    form = SaveFileForm()
    data = unpack(form.packed.data or "")
    if not form.validate():
        return _preview(data, form)
    # Noon in London is the same day nearly everywhere.
    played = datetime.combine(form.played.data, time(12), UTC) if form.played.data else None
    upload = read_upload(data, resolve_rules(form.rules.data), played)
    (group, uid), added = save_upload(upload, visit().group if "visit" in g else None)
    known = len(upload.games) - added
    already = f" {counted(known, 'game')} already here." if known else ""
    notify(f"{counted(added, 'game')} imported.{already}")
    if len(upload.games) > 1:
        return redirect(url_for("group.games_page", key=group.edit_key), 303)
    return redirect(url_for("play.scorecard", key=group.edit_key, game=uid), 303)


def _preview(data: bytes, form: SaveFileForm) -> ResponseReturnValue:
    upload = read_upload(data, resolve_rules(form.rules.data))
    latest = [(game.started_at, Scorecard(game.game)) for game in upload.games[-_PREVIEWED:]]
    return render_template(
        "transfer/preview.html", form=form, upload=upload, latest=latest[::-1]
    ), form.status
