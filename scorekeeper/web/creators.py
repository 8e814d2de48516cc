"""Who is starting a group or a game, told apart without keeping their address."""

import hmac

from flask import current_app, request

from scorekeeper.store.adding import NewGroup


def new_group(name: str | None = None) -> NewGroup:
    creator = keyed_hash(request.remote_addr or "")
    return NewGroup(creator, current_app.config["GROUP_LIMIT"], name)


def keyed_hash(text: str) -> str:
    return hmac.new(str(current_app.secret_key).encode(), text.encode(), "sha256").hexdigest()[:32]
