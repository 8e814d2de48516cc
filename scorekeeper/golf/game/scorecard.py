"""Everything that follows from a game's hands: scores, totals, places and whose deal it is."""

from dataclasses import dataclass, replace
from functools import cached_property

from scorekeeper.golf.game.model import Cell, Game, Hand, Seat
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.knocks import KnockResult, judge_knock
from scorekeeper.golf.scoring.score import Score, score_stored


@dataclass(frozen=True, slots=True)
class ScoredHand:
    hand: Hand
    score: Score | None
    """None for a typed total."""
    own: int
    """What the hand is worth before any knock or adjustment."""
    knock: KnockResult | None = None

    @property
    def total(self) -> int:
        adjustment = self.hand.adjustment.points if self.hand.adjustment else 0
        return self.own + (self.knock.points if self.knock else 0) + adjustment


@dataclass(frozen=True)
class Standing:
    seat: Seat
    total: int
    place: int | None
    """None before a hole is complete, and for a player who has left."""
    gap: int | None


@dataclass(frozen=True)
class Lead:
    """Who is ahead, or has won."""

    seats: tuple[Seat, ...]
    winning_total: int | None = None
    """Set once the game is over."""
    margin: int | None = None
    """Set while one player leads alone."""


def score_hand(hand: Hand, rules: Rules) -> ScoredHand:
    if hand.cards is None:
        return ScoredHand(hand, None, hand.total or 0)
    score = score_stored(hand.cards, rules)
    return ScoredHand(hand, score, score.total)


class Scorecard:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.players = game.players
        self.hands = {cell: score_hand(hand, game.rules) for cell, hand in game.hands.items()}
        self.complete = [hole for hole in range(1, game.holes + 1) if not self.missing(hole)]
        for hole in self.complete:
            self._apply_knock(hole)

    def playing(self, hole: int) -> list[Seat]:
        return [seat for seat in self.players if seat.plays(hole)]

    def missing(self, hole: int) -> list[Seat]:
        return [seat for seat in self.playing(hole) if (hole, seat.number) not in self.hands]

    def scores(self, hole: int) -> dict[int, int]:
        """The hole's scores so far, by seat number."""
        hands = ((seat.number, self.hands.get((hole, seat.number))) for seat in self.players)
        return {seat: hand.total for seat, hand in hands if hand}

    def subtotal(self, seat: Seat, holes: range | list[int]) -> int:
        return sum(hand.total for h in holes if (hand := self.hands.get((h, seat.number))))

    def total_after(self, seat: Seat, hole: int) -> int:
        return seat.start + self.subtotal(seat, range(1, hole + 1))

    @property
    def has_starts(self) -> bool:
        """Whether the scorecard needs a row of starting totals."""
        return any(seat.first_hole > 1 or seat.start for seat in self.players)

    def knock_rivals(self, hole: int, seat: int) -> list[Cell]:
        """The hands that this one's knock is judged against: none unless a knock applies."""
        if self.game.knockers.get(hole) != seat or hole not in self.complete:
            return []
        return [(hole, other.number) for other in self.playing(hole) if other.number != seat]

    @cached_property
    def last_hole(self) -> int:
        """The hole on which the game ends, as things stand."""
        target = self.game.rules.target
        if target is None or self.game.length:
            return self.game.holes
        totals = {seat.number: seat.start for seat in self.players}
        for hole in range(1, self.game.holes + 1):
            scores = self.scores(hole)
            totals |= {seat: totals[seat] + score for seat, score in scores.items()}
            if hole in self.complete and any(totals[seat] >= target for seat in scores):
                return max(entered for entered, _ in self.hands)
        return self.game.holes

    @property
    def played(self) -> int:
        """The last complete hole, or 0."""
        return max(self.complete, default=0)

    @property
    def hole(self) -> int:
        return min(self.played + 1, self.last_hole)

    @property
    def finished(self) -> bool:
        return len(self.complete) == self.last_hole

    @property
    def skipped(self) -> list[int]:
        """Holes that play has moved on from with a hand still missing."""
        return [hole for hole in range(1, self.played) if hole not in self.complete]

    @property
    def provisional(self) -> list[int]:
        """Complete holes whose scores wait for the table to say who knocked."""
        if not self.game.rules.knock.matters:
            return []
        return [hole for hole in self.complete if hole not in self.game.knockers]

    @cached_property
    def dealers(self) -> list[Seat]:
        """Who deals each hole. The deal moves one place, past anyone who is not playing."""
        numbers = [seat.number for seat in self.players]
        at = numbers.index(self.game.first_dealer) if self.game.first_dealer in numbers else 0
        dealers = []
        for hole in range(1, self.game.holes + 1):
            while not self.players[at % len(numbers)].plays(hole):
                at += 1
            dealers.append(self.players[at % len(numbers)])
            at += 1
        return dealers

    @cached_property
    def standings(self) -> list[Standing]:
        """In table order. Places count complete holes only, so nobody leads by being slow."""
        contenders = self.playing(self.last_hole) if self.complete else []
        settled = {s.number: s.start + self.subtotal(s, self.complete) for s in contenders}
        standings = []
        for seat in self.players:
            total = self.total_after(seat, self.game.holes)
            place = gap = None
            if (own := settled.get(seat.number)) is not None:
                place = 1 + sum(other < own for other in settled.values())
                gap = own - min(settled.values())
            standings.append(Standing(seat, total, place, gap))
        return standings

    @property
    def ranking(self) -> list[Standing]:
        return sorted(self.standings, key=lambda s: (s.place is None, s.place or 0))

    @property
    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings if standing.place == 1]

    @property
    def lead(self) -> Lead | None:
        """None before a hole is complete."""
        seats = tuple(leader.seat for leader in self.leaders)
        if not seats:
            return None
        if self.finished:
            return Lead(seats, winning_total=self.leaders[0].total)
        gaps = [standing.gap for standing in self.standings if standing.gap]
        return Lead(seats, margin=min(gaps) if len(seats) == 1 else None)

    def _apply_knock(self, hole: int) -> None:
        seat = self.game.knockers.get(hole)
        if seat and (rivals := self.knock_rivals(hole, seat)):
            hand = self.hands[hole, seat]
            others = [self.hands[cell].own for cell in rivals]
            knock = judge_knock(self.game.rules.knock, hand.own, others)
            self.hands[hole, seat] = replace(hand, knock=knock)
