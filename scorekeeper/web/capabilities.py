"""What this edition of the app can do. A server can do all of it, and the phone edition none.

Photo is offered wherever its libraries are installed, which on a phone they are not.
"""

from typing import NamedTuple

from flask import abort, current_app

from scorekeeper.text.language import _


class Capabilities(NamedTuple):
    other_phones: bool = True
    """Invite, the link to watch, and replacing links."""
    host: bool = True
    """Someone runs it, has backups, and can bring back an erased group."""


def capabilities() -> Capabilities:
    found: Capabilities = current_app.config["CAPABILITIES"]
    return found


def check_other_phones() -> None:
    if not capabilities().other_phones:
        abort(501, _("Other phones can join only through a computer that runs the scorekeeper."))
