"""A sheet's names, matched to the players that a group has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.lazy import cached_property
from scorekeeper.golf.names import name_key
from scorekeeper.store.players import Players
from scorekeeper.store.summaries import ExistingGame
from scorekeeper.text.language import _


@dataclass(frozen=True)
class Roster:
    """The group's existing games and players, which an import is compared with."""

    games: Sequence[ExistingGame] = ()
    players: Players = field(default_factory=Players)
    chosen: Mapping[str, str] = field(default_factory=dict)
    """The player whom the user chose for each new name, by the name's `name_key`."""
    memory: str | None = None
    """What the group remembers of its sheets, as JSON."""

    @cached_property
    def names(self) -> dict[str, str]:
        """The name of everyone who is in a game, by `name_key`."""
        return {name_key(p.name): p.name for game in self.games for p in game.summary.parts}

    def is_new_name(self, name: str) -> bool:
        merged = any(player.merged_into for player in self.players.called(name))
        return not merged and name_key(name) not in self.names

    def seat(self, games: Sequence[Game]) -> list[Game]:
        """Assign a player to every seat, after merging new names as the user chose."""
        written = {name_key(s.name): s.name for game in games[::-1] for s in game.seats.values()}
        for key, name in self.chosen.items():
            if name_key(self.chosen.get(name_key(name), name)) != name_key(name):
                raise GolfError(
                    _("{name} is being taken for someone else, so nobody can be {name}.", name=name)
                )
            if key in written and self.is_new_name(written[key]):
                self.players.merge(written[key], name)
        for game in games if self.chosen else ():
            self._check_apart(game)
        return [self.players.seat(game) for game in games]

    def _check_apart(self, game: Game) -> None:
        taken: dict[str, str] = {}
        for name in (seat.name for seat in game.seats.values()):
            key = name_key(self.chosen.get(name_key(name), name))
            if (other := taken.setdefault(key, name)) != name:
                raise GolfError(
                    _(
                        "{old} and {new} both played in one game, so are two people.",
                        old=other,
                        new=name,
                    )
                )


def similar_name(name: str, others: Sequence[str]) -> str | None:
    """The one of `others` that the name may be a variant of, as "Bobby" is of "Bob"."""
    key, by_key = name_key(name), {name_key(other): other for other in others}
    by_key.pop(key, None)
    shortened = [k for k in by_key if min(len(k), len(key)) > 2 and (k in key or key in k)]
    return next((by_key[k] for k in shortened or get_close_matches(key, by_key, 1, 0.75)), None)
