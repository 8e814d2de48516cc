"""Rules that arrive in a link, which a chat app may have cut short."""

import json
from typing import Any

from pydantic import TypeAdapter, ValidationError

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.rescoring import Proposal
from scorekeeper.golf.rules.amendments import amend, difference
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import resolve_rules, write_rules
from scorekeeper.text.language import _

_OBJECT = TypeAdapter(dict[str, Any])


def read_rules(text: str) -> Rules:
    is_json = text.lstrip().startswith(("{", "[", '"', "%"))
    return resolve_rules(_object(text) if is_json else text.strip())


def read_change(rules: Rules, text: str) -> Rules:
    return amend(rules, _object(text))


def as_fields(proposal: Proposal) -> dict[str, Any]:
    """A change as a link or a form carries it."""
    change = json.dumps(difference(*proposal), separators=(",", ":"), ensure_ascii=False)
    return {"change": change, "from": write_rules(proposal.seen)}


def _object(text: str) -> dict[str, Any]:
    try:
        return _OBJECT.validate_json(text)
    except ValidationError:
        raise GolfError(
            _("This link is cut short, so its rules are lost. Ask for it again.")
        ) from None
