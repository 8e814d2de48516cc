"""The host's pages: every group, the backups, and the groups that have been erased."""

import hmac
from datetime import UTC, datetime, timedelta

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.store import backup_files, database, erasing, groups, keys
from scorekeeper.store.errors import DamagedError
from scorekeeper.text.language import _
from scorekeeper.web.creators import remember_host
from scorekeeper.web.notices import notify
from scorekeeper.web.paging import requested_page
from scorekeeper.web.views.home import group_cards

# The URL is secret, so these forms need no CSRF token.
blueprint = Blueprint("host", __name__, url_prefix="/host/<key:secret>")

_OVERDUE = timedelta(days=2)


@blueprint.before_request
def admit_host() -> None:
    if not hmac.compare_digest((request.view_args or {})["secret"], keys.host_key()):
        abort(404)
    remember_host()


@blueprint.get("")
def host(secret: str) -> tuple[str, int]:
    status = database.status()
    shown: dict[str, object] = {"secret": secret, "status": status}
    if file := status.file:
        latest = next(iter(backup_files.checked(file)), None)
        shown["backup"] = latest
        shown["overdue"] = latest and latest.made_at < datetime.now(UTC) - _OVERDUE
        shown["restore_command"] = backup_files.restore_command(file)
    try:
        erasing.purge_expired()  # Under another WSGI server, no maintenance thread does this.
        shown["any_erased"] = any_erased = bool(erasing.latest(0, 1))
        page = requested_page(groups.latest)
        listed = group_cards(page.items, [group.edit_key for group in page.items])
    except DamagedError:
        # This is when the host most needs to see the backup.
        return render_template("home/host.html", **shown), 503
    if file and not (listed or any_erased):
        shown["only_in_backup"] = backup_files.newest_with_games(file)
    return render_template("home/host.html", listed_groups=listed, page=page, **shown), 200


@blueprint.get("/erased")
def erased(secret: str) -> str:
    return render_template("home/erased.html", secret=secret, page=requested_page(erasing.latest))


@blueprint.post("/erased/<count:number>/back")
def bring_back(secret: str, number: int) -> ResponseReturnValue:
    group = erasing.bring_back(number)
    notify(_("The group is back, with new links. Invite everyone again."))
    return redirect(url_for("group.games_page", key=group.edit_key), 303)


@blueprint.route("/erased/<count:number>/purge", methods=["GET", "POST"])
def purge(secret: str, number: int) -> ResponseReturnValue:
    if request.method == "POST":
        erasing.purge(number)
        notify(_("The group is deleted for good."))
    elif group := erasing.find(number):
        return render_template("home/purge.html", secret=secret, group=group)
    return redirect(url_for(".erased", secret=secret), 303)
