"""A group's records, from its finished games."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.names import name_key
from scorekeeper.text.words import capital, spelt


class Feat(NamedTuple):
    """A score worth remembering, and where to find it. A whole game has no hole."""

    score: int
    name: str
    game: str
    when: datetime
    seat: int
    hole: int | None = None


@dataclass(frozen=True, slots=True)
class Outing:
    """One player's part in one finished game: all that the records need of it."""

    player: str
    kind: str
    """The layout and deck. Scores are compared only within one kind."""
    length: int
    place: int | None
    holes: int
    points: int
    total: Feat
    best: Feat
    worst: Feat

    @property
    def average(self) -> float:
        return self.points / self.holes


@dataclass
class Player:
    outings: list[Outing] = field(default_factory=list)
    """Oldest first."""

    @property
    def name(self) -> str:
        return self.outings[-1].total.name

    @cached_property
    def wins(self) -> int:
        return sum(outing.place == 1 for outing in self.outings)

    @cached_property
    def by_kind(self) -> dict[str, list[Outing]]:
        return _by_kind(self.outings)

    def average(self, kind: str) -> float:
        outings = self.by_kind[kind]
        return sum(o.points for o in outings) / sum(o.holes for o in outings)


@dataclass(frozen=True)
class Bests:
    games: dict[int, list[Feat]]
    """By number of holes. Every feat that ties is listed, oldest first."""
    best_holes: list[Feat]
    worst_holes: list[Feat]


def outings(card: Scorecard, game: str, when: datetime) -> list[Outing]:
    rules = card.game.rules
    kind = f"{capital(spelt(rules.size))} {'cards' if rules.deck == 'standard' else 'number cards'}"
    found = []
    for standing in card.standings if card.finished else ():
        name, seat = standing.seat.name, standing.seat.number
        holes = [
            Feat(card.hands[hole, seat].total, name, game, when, seat, hole)
            for hole in card.complete
            if (hole, seat) in card.hands
        ]
        if holes:
            found.append(
                Outing(
                    player=name_key(name),
                    kind=kind,
                    length=card.last_hole,
                    place=standing.place,
                    holes=len(holes),
                    points=sum(hole.score for hole in holes),
                    total=Feat(standing.total, name, game, when, seat),
                    best=min(holes, key=lambda hole: hole.score),
                    worst=max(holes, key=lambda hole: hole.score),
                )
            )
    return found


class Records:
    def __init__(self, games: Iterable[list[Outing]]) -> None:
        """Takes each game's outings, the oldest game first."""
        self.games = [game for game in games if game]
        self.players: dict[str, Player] = {}
        for game in self.games:
            for outing in game:
                self.players.setdefault(outing.player, Player()).outings.append(outing)

    @property
    def by_wins(self) -> list[Player]:
        return sorted(self.players.values(), key=lambda p: (-p.wins, len(p.outings), p.name))

    @cached_property
    def bests(self) -> dict[str, Bests]:
        """By kind of game, the most played first."""
        kinds = _by_kind(outing for game in self.games for outing in game)
        ordered = sorted(kinds, key=lambda kind: -len(kinds[kind]))
        return {kind: _bests(kinds[kind]) for kind in ordered}

    def averages(self, kind: str) -> list[tuple[float, str]]:
        """Each player's average per hole in one kind of game, the best first."""
        return sorted((p.average(kind), p.name) for p in self.players.values() if kind in p.by_kind)

    def head_to_head(self, player: str) -> dict[str, tuple[int, int, int]]:
        """For each rival, how often this player finished ahead, level and behind."""
        tallies: dict[str, list[int]] = {}
        for game in self.games:
            for own, rival in permutations(game, 2):
                if own.player == player and own.place and rival.place:
                    outcome = (own.place >= rival.place) + (own.place > rival.place)
                    tallies.setdefault(rival.player, [0, 0, 0])[outcome] += 1
        return {rival: (ahead, level, behind) for rival, (ahead, level, behind) in tallies.items()}


def _by_kind(every: Iterable[Outing]) -> dict[str, list[Outing]]:
    kinds: dict[str, list[Outing]] = {}
    for outing in every:
        kinds.setdefault(outing.kind, []).append(outing)
    return kinds


def _bests(every: list[Outing]) -> Bests:
    totals: dict[int, list[Feat]] = {}
    for outing in every:
        # A total counts as a game only if every hole of it was played.
        if outing.holes == outing.length:
            totals.setdefault(outing.length, []).append(outing.total)
    return Bests(
        games={length: _extremes(totals[length], 1) for length in sorted(totals)},
        best_holes=_extremes([outing.best for outing in every], 1),
        worst_holes=_extremes([outing.worst for outing in every], -1),
    )


def _extremes(feats: list[Feat], sign: int) -> list[Feat]:
    record = min(sign * feat.score for feat in feats)
    return [feat for feat in feats if sign * feat.score == record]
