"""The group's page, which is the one bookmark that a family needs, and its settings."""

from functools import partial

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.store import erasing, games, groups, keys
from scorekeeper.text.language import _, sentences
from scorekeeper.web.access import editors_only, visit
from scorekeeper.web.capabilities import capabilities, check_other_phones
from scorekeeper.web.forms.group import EraseForm, GroupNameForm, ReplaceKeyForm
from scorekeeper.web.notices import notify
from scorekeeper.web.paging import requested_page
from scorekeeper.web.session import next_key
from scorekeeper.web.urls import GROUP

blueprint = Blueprint("group", __name__, url_prefix=GROUP)


@blueprint.get("")
def games_page() -> str:
    page = requested_page(partial(games.listed, visit().group.id))
    return render_template("group/games.html", page=page)


@blueprint.get("/removed")
@editors_only
def removed() -> str:
    page = requested_page(partial(games.listed, visit().group.id, removed=True))
    return render_template("group/removed.html", page=page)


@blueprint.route("/settings", methods=["GET", "POST"])
@editors_only
def settings() -> ResponseReturnValue:
    form = GroupNameForm(name=visit().group.name)
    if form.validate_on_submit():
        with form.showing_refusals(form.name):
            groups.rename(visit().group.id, form.name.data or "")
            return redirect(url_for(".games_page"), 303)
    return render_template("group/settings.html", form=form), form.status


@blueprint.route("/keys", methods=["GET", "POST"])
@editors_only
def replace_key() -> ResponseReturnValue:
    check_other_phones()
    if request.method != "POST":
        which = "watch" if request.args.get("which") == "watch" else "edit"
        if which == "edit":
            next_key(visit().key)
        return render_template("group/replace.html", which=which)
    form = ReplaceKeyForm()
    form.require_valid()
    if form.which.data == "watch":
        groups.replace_key(visit().group, "watch_key", keys.new_key())
        notify(_("The watch link is replaced. Share the new one from a game’s Invite page."))
        return redirect(url_for(".settings"), 303)
    groups.replace_key(visit().group, "edit_key", key := next_key(visit().key))
    notify(_("The players’ link is replaced. Bookmark this page, and invite everyone again."))
    return redirect(url_for(".games_page", key=key), 303)


@blueprint.route("/erase", methods=["GET", "POST"])
@editors_only
def erase() -> ResponseReturnValue:
    form = EraseForm()
    if form.validate_on_submit():
        erasing.erase(visit().group.id)
        erasing.purge_expired()  # Under another WSGI server, no daily clean-up runs.
        way_back = _("Whoever runs this server can bring it back for 30 days.")
        notify(sentences(_("The group is erased."), capabilities().host and way_back))
        return redirect(url_for("home.front"), 303)
    return render_template("group/erase.html", form=form), form.status
