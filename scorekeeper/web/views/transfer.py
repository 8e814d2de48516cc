"""Exporting a group, and importing files with a preview first."""

import json
from collections.abc import Generator, Iterator
from contextlib import closing
from typing import IO

from flask import (
    Blueprint,
    Response,
    g,
    redirect,
    render_template,
    request,
    stream_with_context,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper.files.imports import SheetError, Upload
from scorekeeper.golf.errors import GolfError
from scorekeeper.store import games
from scorekeeper.store.errors import UnavailableError
from scorekeeper.store.groups import Group
from scorekeeper.store.importing import Imported, import_games
from scorekeeper.text.language import _, ngettext, sentences, worded
from scorekeeper.web import uploads
from scorekeeper.web.access import visit
from scorekeeper.web.columns import columns_page
from scorekeeper.web.creators import check_may_start_groups, new_group, origin_of
from scorekeeper.web.downloads import archive_download, download
from scorekeeper.web.forms.transfer import TYPED, WHO, ChooseFileForm, SaveFileForm
from scorekeeper.web.http.errors import why_unavailable
from scorekeeper.web.notices import notify
from scorekeeper.web.previews import preview
from scorekeeper.web.urls import GAME_ID, GROUP
from scorekeeper.web.zones import zone

blueprint = Blueprint("transfer", __name__)

_PROGRESS = "application/x-ndjson"


@blueprint.before_request
def refuse_guests() -> None:
    if "visit" not in g:
        check_may_start_groups()


@blueprint.get(f"/api{GROUP}/export.json")
def export() -> Response:
    return archive_download(visit())


@blueprint.get(f"/api{GROUP}/export.xlsx")
def export_workbook() -> Response:
    # Imported late: XlsxWriter takes 4 MB of memory, and is seldom needed.
    from scorekeeper.files.workbook_export import write_workbook

    group = visit().group
    return download(write_workbook(games.archive(group.id), zone()), "xlsx", group.name)


@blueprint.route("/import", methods=["GET", "POST"])
@blueprint.route(f"{GROUP}/import", methods=["GET", "POST"])
def choose() -> ResponseReturnValue:
    form = ChooseFileForm()
    form.rules.offer(_group())
    if form.validate_on_submit():
        with (
            form.open() as file,
            form.showing_refusals(form.file if form.file.data else form.pasted),
        ):
            return _preview(file, SaveFileForm(None, rules=form.rules.data))
    return render_template("transfer/choose.html", form=form), form.status


@blueprint.post("/import/answer")
@blueprint.post(f"{GROUP}/import/answer")
def answer() -> ResponseReturnValue:
    form = SaveFileForm()
    with uploads.unpacked(form.packed.data) as file:
        return _preview(file, form)


@blueprint.post("/import/save")
@blueprint.post(f"{GROUP}/import/save")
def save() -> ResponseReturnValue:
    """Run the import. The page's script gets NDJSON: lines of progress, and then the next URL."""
    form = SaveFileForm()
    if request.accept_mimetypes.best == _PROGRESS and form.validate():
        lines = (f"{json.dumps(line)}\n" for line in _progress(form))
        headers = {"X-Accel-Buffering": "no"}
        return Response(stream_with_context(lines), mimetype=_PROGRESS, headers=headers)
    with uploads.unpacked(form.packed.data) as file:
        if form.validate():
            with form.showing_refusals():
                return redirect(_done_url(uploads.finish(_start_import(file, form)[1])), 303)
        return _preview(file, form)


@blueprint.get(f"{GROUP}/import/done")
def done() -> ResponseReturnValue:
    """Set the notice and redirect, since a streamed response cannot set the notice's cookie."""
    added, known = (request.args.get(name, 0, type=int) for name in ("added", "known"))
    fixed = request.args.get("corrected", 0, type=int)
    same = known - fixed
    told = sentences(
        ngettext("{count:,} game imported.", "{count:,} games imported.", added),
        fixed and ngettext("{count:,} game corrected.", "{count:,} games corrected.", fixed),
        same and ngettext("{count:,} game already here.", "{count:,} games already here.", same),
    )
    notify(told)
    if GAME_ID.fullmatch(uid := request.args.get("game", "")):
        return redirect(url_for("play.scorecard", game=uid), 303)
    return redirect(url_for("group.games_page"), 303)


def _group() -> Group | None:
    if "visit" not in g:
        return None
    visit().check_can_edit()
    return visit().group


def _preview(file: IO[bytes], form: SaveFileForm) -> ResponseReturnValue:
    roster, choices = uploads.roster_of(_group()), form.choices()
    try:
        upload = Upload(file, choices, roster)
        sheet, shown, refusal = upload.sheet, preview(upload, roster), None
    except SheetError as error:
        # Only another file can mend an empty one, or a workbook that does not open.
        if not (error.sheet.tables or error.sheet.is_text or form.given):
            raise
        sheet, shown, refusal = error.sheet, None, worded(error)
    form.packed.data = form.packed.data or uploads.pack(file)
    columns = sheet and columns_page(sheet)
    page = {"preview": shown, "refusal": refusal, "columns": columns, "rules": choices.rules}
    html = render_template("transfer/preview.html", form=form, who=WHO, typed=TYPED, **page)
    return html, 400 if refusal else form.status


def _start_import(
    file: IO[bytes], form: SaveFileForm
) -> tuple[Upload, Generator[int, None, Imported]]:
    roster = uploads.roster_of(_group(), form.chosen_players())
    upload = Upload(file, form.choices(), roster)
    if upload.matches and (form.most_new.data or "").isdecimal():
        new = {each.uid for each in upload.matches.games} - {game.uid for game in roster.games}
        if len(new) > float(form.most_new.data or 0):
            raise GolfError(
                _("A game that was to be corrected has changed here. Choose the file again.")
            )
    if doubt := upload.sheet and upload.sheet.answers.unanswered:
        raise GolfError(sentences(doubt.cause, doubt.question.text, _("Answer that first.")))
    choices = sorted(item for item in request.form.items() if item[0] != "csrf_token")
    return upload, import_games(_group() or new_group(origin_of(choices), form.name.data), upload)


def _progress(form: SaveFileForm) -> Iterator[dict[str, object]]:
    try:
        with uploads.unpacked(form.packed.data) as file:
            upload, steps = _start_import(file, form)
            with closing(steps):
                while True:
                    count = next(steps)
                    yield {"games": count, "share": upload.fraction_read(count)}
    except StopIteration as stop:
        yield {"next": _done_url(stop.value)}
    except GolfError as error:
        yield {"error": worded(error)}
    except (UnavailableError, OSError, MemoryError) as error:
        yield {"error": why_unavailable(error)}


def _done_url(imported: Imported) -> str:
    (group, uid), added, known, corrected = imported
    only = uid if added + known == 1 else None
    return url_for(
        ".done",
        key=group.edit_key,
        added=added,
        known=known,
        corrected=corrected or None,
        game=only,
    )
