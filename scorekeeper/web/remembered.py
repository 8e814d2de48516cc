"""The keys that this browser has opened, kept in its cookie for the front page."""

from flask import session

# A cookie holds about 4 KB.
_MOST_REMEMBERED = 30


def remembered_keys() -> list[str]:
    return list(session.get("keys", ()))


def remember_key(key: str) -> None:
    keys = remembered_keys()
    if keys[:1] != [key]:
        session["keys"] = list(dict.fromkeys([key, *keys]))[:_MOST_REMEMBERED]
        session.permanent = True
