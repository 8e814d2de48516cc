"""The JSON file: whole games with their history, saved rule sets, and no keys."""

from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import pairwise
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field, StrictStr

from scorekeeper.files.truncation import is_cut_short
from scorekeeper.golf.errors import GolfError, plain_errors
from scorekeeper.golf.game.differences import Change
from scorekeeper.golf.game.document import FAIL_FAST, GameDocument
from scorekeeper.golf.game.model import check_game
from scorekeeper.golf.names import Name
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.value import Value
from scorekeeper.store.games import Archived
from scorekeeper.store.keys import GAME_PATTERN
from scorekeeper.store.rule_sets import MAX_RULE_SETS

FORMAT, VERSION = "golf-scorekeeper", 2
EARLIEST, LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(2200, 1, 1, tzinfo=UTC)


class _Heading(Value):
    id: Annotated[StrictStr, Field(pattern=f"^{GAME_PATTERN}$")]
    started_at: AwareDatetime


# Pydantic puts the fields of the last base first.
class _Game(GameDocument, _Heading):
    history: Annotated[list[Change], FAIL_FAST]


class _File(Value):
    format: Literal["golf-scorekeeper"]
    version: Literal[1, 2]
    group: Name
    rule_sets: Annotated[tuple[Rules, ...], FAIL_FAST, Field(max_length=MAX_RULE_SETS)] = ()
    games: Annotated[list[_Game], FAIL_FAST]


class Archive(NamedTuple):
    group: str
    games: list[Archived]
    rule_sets: tuple[Rules, ...]


class _Label(BaseModel):
    format: Any = None
    version: Any = None


def write_archive(group: str, games: list[Archived], rule_sets: Iterable[Rules] = ()) -> bytes:
    file = _File(
        format="golf-scorekeeper",
        version=2,
        group=group,
        rule_sets=tuple(rule_sets),
        games=[*map(_written, games)],
    )
    return file.model_dump_json().encode()


def read_archive(data: bytes | str) -> Archive:
    _check_label(data)
    with plain_errors():
        file = _File.model_validate_json(data)
    if not file.games:
        raise GolfError("This file holds no games.")
    if len({game.id for game in file.games}) < len(file.games):
        raise GolfError("This file holds the same game twice.")
    games = []
    for number, game in enumerate(file.games, 1):
        try:
            games.append(_read(game))
        except GolfError as error:
            raise GolfError(f"Game {number} of this file is damaged. {error}") from None
    return Archive(file.group, games, file.rule_sets)


def _check_label(data: bytes | str) -> None:
    try:
        with plain_errors():
            label = _Label.model_validate_json(data)
    except GolfError as error:
        if is_cut_short(data if isinstance(data, str) else data.decode(errors="replace")):
            raise GolfError("This file is cut short. Export or copy it again.") from None
        raise GolfError(f"This file cannot be read. {error}") from None
    if label.format != FORMAT:
        raise GolfError("This JSON file was not exported by this scorekeeper.")
    if isinstance(label.version, int) and label.version > VERSION:
        raise GolfError("This file is from a newer version of the scorekeeper. Upgrade to open it.")


def _written(archived: Archived) -> _Game:
    return _Game(
        id=archived.uid,
        started_at=archived.started_at,
        **dict(GameDocument.of(archived.game)),
        history=list(archived.history),
    )


def _read(written: _Game) -> Archived:
    game = written.to_game()
    if any(first.revision >= second.revision for first, second in pairwise(written.history)):
        raise GolfError("Its history is out of order.")
    times = (written.started_at, *(change.at for change in written.history))
    if not all(EARLIEST <= time < LATEST for time in times):
        raise GolfError(f"Its dates must be from {EARLIEST.year} to {LATEST.year - 1}.")
    check_game(game)
    return Archived(written.id, written.started_at, game, tuple(written.history))
