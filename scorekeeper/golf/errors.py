"""Refusals, each with a message that a player can act on."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import ValidationError

from scorekeeper.golf.messages import Message


class GolfError(ValueError):
    """Input that cannot be used. `str` gives English, and `text.language.worded` any language."""


class TooLargeError(GolfError):
    """A file is past its limit in bytes."""


class ConflictError(GolfError):
    """Someone else changed it first, and a person must choose."""


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn pydantic's report into one sentence about its first fault."""
    try:
        yield
    except ValidationError as error:
        raise GolfError(_first_fault(error)) from None


def _first_fault(error: ValidationError) -> object:
    fault = error.errors(include_url=False, include_input=False)[0]
    if fault["type"] == "value_error":
        return fault["ctx"]["error"]
    if fault["type"] == "json_invalid":
        return Message("That is not valid JSON: {fault}.", fault=fault["ctx"]["error"])
    path = ".".join(str(step) for step in fault["loc"] if step != "[key]")
    field = quoted(path, limit=60) if path else Message("The data")
    messages = {
        "missing": Message("{field} is missing.", field=field),
        "extra_forbidden": Message("{field} is not a known field.", field=field),
        "int_type": Message("{field} must be a whole number.", field=field),
        "bool_type": Message("{field} must be true or false.", field=field),
        "string_type": Message("{field} must be text.", field=field),
        "string_unicode": Message("{field} holds a character that is not text.", field=field),
        "list_type": Message("{field} must be a list.", field=field),
        "dict_type": Message("{field} must be an object.", field=field),
    }
    kind = {"tuple_type": "list_type", "model_type": "dict_type"}.get(fault["type"], fault["type"])
    return messages.get(kind) or Message("{field}: {fault}.", field=field, fault=fault["msg"][:200])


def quoted(text: str, limit: int = 20) -> Message:
    """Someone's input, made short and printable enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else "�" for char in text[:limit])
    return Message("“{text}”", text=shown + "…" * (len(text) > limit))
