"""The JSON file: whole games with their history, saved rule sets, and no keys."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import IO, Annotated, Any, Final, Literal

from pydantic import AwareDatetime, BeforeValidator, Field, StrictStr

from scorekeeper.files import old_exports
from scorekeeper.files.json_reader import Event, JsonReader
from scorekeeper.golf.days import EARLIEST, LATEST
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.differences import Change
from scorekeeper.golf.game.document import FAIL_FAST, GameDocument
from scorekeeper.golf.game.model import Uid, check_game
from scorekeeper.golf.names import Name
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value
from scorekeeper.store import rule_sets
from scorekeeper.store.games import Archived
from scorekeeper.store.rule_sets import MAX_RULE_SETS, SavedRules
from scorekeeper.text.language import _, lazy

FORMAT = "golf-scorekeeper"
VERSION: Final = 5
_FOREIGN = lazy("This JSON file was not exported by this scorekeeper.")
# Player ids are left out of a file: another group finds its players by name.
_PLAYER_IDS: Any = {
    "seats": {"__all__": {"player"}},
    "history": {"__all__": {"edits": {"__all__": {"before": {"player"}, "after": {"player"}}}}},
}

# The largest game holds about 5,000 values without its history, and the largest change 10,000.
MAX_VALUES = 20_000
MAX_TEXT = 20_000


def _check_size(data: Any, *, long_list: str | None = None) -> Any:
    """Refuse oversized data before pydantic sees it, since it would report millions of errors.

    The field `long_list` is skipped. It must be FAIL_FAST, and check each of its own items.
    """
    values = [data]
    for value in values:
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise GolfError(
                _("A text in an export can have at most {most:,} characters.", most=MAX_TEXT)
            )
        if isinstance(value, dict):
            values += (
                item for name, item in value.items() if name != long_list or value is not data
            )
        elif isinstance(value, list):
            values += value
        if len(values) > MAX_VALUES:
            raise GolfError(
                _("One part of an export can hold at most {most:,} values.", most=MAX_VALUES)
            )
    return data


class _GameIds(Value):
    id: Uid
    follows: Uid | None = None


# Pydantic puts the fields of the last base first.
class _Game(GameDocument, _GameIds):
    started_at: AwareDatetime
    history: Annotated[list[Annotated[Change, BeforeValidator(_check_size)]], FAIL_FAST]


class _Header(Value):
    """Every field of the file except `games`."""

    format: Literal["golf-scorekeeper"]
    version: Literal[1, 2, 3, 4, 5]
    group: Name
    rule_sets: Annotated[tuple[Rules, ...], FAIL_FAST, Field(max_length=MAX_RULE_SETS)] = ()
    rule_set_ids: dict[StrictStr, Uid] = Field(default_factory=dict)
    """Keyed by name. The ids are kept separate so that each of `rule_sets` is valid as rules."""


def write_archive(group: str, games: Iterable[Archived], saved: Sequence[SavedRules] = ()) -> bytes:
    head = _Header(
        format="golf-scorekeeper",
        version=VERSION,
        group=group,
        rule_sets=tuple(each.rules for each in saved),
        rule_set_ids={each.rules.name: each.uid for each in saved},
    )
    written = b",".join(
        _to_document(game).model_dump_json(exclude=_PLAYER_IDS).encode() for game in games
    )
    return b'%s,"games":[%s]}' % (head.model_dump_json().encode()[:-1], written)


class Archive:
    """An export, read one game at a time. `group` and `rule_sets` are set after the last game."""

    def __init__(self, file: IO[bytes], encoding: str = "utf-8") -> None:
        self._reader = JsonReader(file, encoding)
        self._fields: dict[str, Any] = {}
        self.group: str | None = None
        self.rule_sets: list[SavedRules] = []

    def __iter__(self) -> Iterator[Archived]:
        events = self._reader.events
        if next(events)[0] == "start_array":
            raise GolfError(_FOREIGN)
        uids: set[str] = set()
        for name in (name for kind, name in events if kind == "map_key"):
            first = next(events)
            if name == "games" and first[0] == "start_array":
                yield from self._games(uids)
            else:
                self._take_field(name, first)
        if "format" not in self._fields:
            raise GolfError(_FOREIGN)
        with plain_errors():
            head = _Header.model_validate(self._fields)
        if not uids:
            raise GolfError(_("This file holds no games."))
        self.group, ids = head.group, head.rule_set_ids
        self.rule_sets = [rule_sets.new(rules, ids.get(rules.name)) for rules in head.rule_sets]

    def _take_field(self, name: str, first: Event) -> None:
        if name not in _Header.model_fields and "format" not in self._fields:
            raise GolfError(_FOREIGN)
        self._fields[_check_size(name)] = value = self._reader.value(first)
        if name == "format" and value != FORMAT:
            raise GolfError(_FOREIGN)
        if name == "version" and isinstance(value, int) and value > VERSION:
            raise GolfError(
                _("This file is from a newer version of the scorekeeper. Upgrade to open it.")
            )
        if len(self._fields) > 2 * len(_Header.model_fields):
            raise GolfError(_FOREIGN)
        _check_size(self._fields)

    def _games(self, uids: set[str]) -> Iterator[Archived]:
        while (first := next(self._reader.events))[0] != "end_array":
            data = self._reader.value(first)
            try:
                with plain_errors():
                    game = _from_document(
                        _Game.model_validate(_check_size(data, long_list="history"))
                    )
            except GolfError as error:
                damaged = _(
                    "Game {number} of this file is damaged. {cause}",
                    number=len(uids) + 1,
                    cause=error,
                )
                raise GolfError(damaged if "format" in self._fields or uids else _FOREIGN) from None
            if game.uid in uids:
                raise GolfError(_("This file holds the same game twice."))
            uids.add(game.uid)
            yield game


def _to_document(archived: Archived) -> _Game:
    document = GameDocument.of(archived.game)
    return _Game(
        id=archived.uid, follows=archived.follows, **dict(document), history=list(archived.history)
    )


def _from_document(written: _Game) -> Archived:
    game, history = written.to_game(), written.history
    # The file's version may come after its games, so look for a field that is new in version 4.
    if "date_precision" not in written.model_fields_set:
        game = old_exports.upgrade_game(game)
        history = [old_exports.upgrade_change(change, game) for change in history]
    if any(first.revision >= second.revision for first, second in pairwise(written.history)):
        raise GolfError(_("Its history is out of order."))
    if not all(EARLIEST <= change.at < LATEST for change in written.history):
        raise GolfError(
            _(
                "Its dates must be from {first} to {last}.",
                first=EARLIEST.year,
                last=LATEST.year - 1,
            )
        )
    check_game(game)
    return Archived(written.id, game, tuple(history), written.follows)
