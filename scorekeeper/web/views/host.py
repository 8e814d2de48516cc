"""The host's page."""

import hmac
from datetime import UTC, datetime, timedelta

from flask import Blueprint, abort, render_template

from scorekeeper.store import backup, database, groups, keys
from scorekeeper.store.errors import DamagedError
from scorekeeper.web.creators import remember_host
from scorekeeper.web.paging import requested_page
from scorekeeper.web.views.home import group_cards

blueprint = Blueprint("host", __name__)

_OVERDUE = timedelta(days=2)


@blueprint.get("/host/<key:secret>")
def host(secret: str) -> tuple[str, int]:
    if not hmac.compare_digest(secret, keys.host_key()):
        abort(404)
    remember_host()
    condition = database.condition()
    latest = backup.latest(condition.file) if condition.file else None
    overdue = latest and latest.made_at < datetime.now(UTC) - _OVERDUE
    shown = {"condition": condition, "backup": latest, "overdue": overdue}
    try:
        page = requested_page(groups.latest)
        listed = group_cards(page.items, [group.edit_key for group in page.items])
    except DamagedError:
        # This is when the host most needs to see the backup.
        return render_template("home/host.html", **shown), 503
    if condition.file and not listed:
        shown["earlier"] = backup.last_with_games(condition.file)
    return render_template("home/host.html", listed_groups=listed, page=page, **shown), 200
