"""A rule set: complete, checked, and only data."""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import StrictBool, StrictInt, StrictStr, field_validator, model_validator

from scorekeeper.golf.errors import GolfError, quoted
from scorekeeper.golf.lazy import cached_property
from scorekeeper.golf.limits import (
    MAX_DECKS,
    MAX_NAME,
    MAX_TOTAL,
    Decks,
    Hole,
    Points,
    Total,
    between,
)
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.cards import ALL_CARDS, SPECIAL_RANKS, Card, Grid
from scorekeeper.golf.rules.decks import Deck, DeckSpec, checked_deck, deck_of
from scorekeeper.golf.rules.layouts import LAYOUTS, MAX_CARDS, Layout, LayoutName
from scorekeeper.golf.value import Value

MatchKind = Literal["column", "row", "diagonal", "anywhere"]
MATCH_KINDS: tuple[MatchKind, ...] = get_args(MatchKind)
SET_SIZES = tuple(str(size) for size in range(2, MAX_CARDS + 1))
SitOut = Literal["highest", "average", "zero"]
TeamScore = Literal["sum", "best"]
TurnUp = Literal["none", "one", "two", "three", "column"]
Look = Literal["never", "nearest", "any", "always"]
MAX_NOTES = 1000
MAX_RESETS = 20
MAX_CARDS_WITH_WILD = 10


def match_kinds(layout: LayoutName) -> tuple[MatchKind, ...]:
    """The kinds of match that a hand has room for."""
    shape = LAYOUTS[layout]
    if shape.kind != "grid":
        return ("anywhere",) if shape.size else ()
    return tuple(kind for kind in MATCH_KINDS if kind != "diagonal" or shape.is_square)


class Knock(Value):
    tie_fails: StrictBool = False
    fail_takes_highest: StrictBool = False
    fail_multiply: Annotated[StrictInt, between(1, 10, Message("The knock multiplier"))] = 1
    fail_add: Points = 0
    win_scores_zero: StrictBool = False
    win_add: Points = 0
    multiply_negative: StrictBool = False

    @cached_property
    def matters(self) -> bool:
        """Whether knocking can change a score, so that the table must say who knocked."""
        on_failure = self.fail_takes_highest or self.fail_multiply > 1 or self.fail_add
        return bool(on_failure or self.win_scores_zero or self.win_add)


class Kamikaze(Value):
    """Exactly these cards score 0, and everyone else scores `others`."""

    cards: StrictStr
    others: Total

    @field_validator("cards")
    @classmethod
    def _tidy_cards(cls, cards: str) -> str:
        words = re.findall(r"[^\s,/]+", cards.upper().replace("−", "-"))
        if not 1 <= len(words) <= MAX_CARDS:
            raise GolfError(
                Message(
                    "A kamikaze has 1 to {most} cards, not {found:,}.",
                    most=MAX_CARDS,
                    found=len(words),
                )
            )
        return " ".join(words)

    def is_held(self, grid: Grid) -> bool:
        return sorted(grid) == sorted(self.cards.split())


class GridRules(Value):
    """The rules that decide what a grid scores."""

    layout: LayoutName
    deck: DeckSpec = "standard"
    values: dict[StrictStr, Points]
    matches: tuple[MatchKind, ...] = ("column",)
    keep_value: tuple[StrictStr, ...] = ()
    wild: tuple[StrictStr, ...] = ()
    set_bonus: dict[StrictStr, Points] = {}  # noqa: RUF012 (pydantic copies defaults)
    block_bonus: Points | None = None
    match_value: dict[StrictStr, Points] = {}  # noqa: RUF012
    triples: StrictBool = False
    clears: StrictBool = False


SCORING_FIELDS = tuple(GridRules.model_fields)
HOLE_FIELDS = ("knock", "lowest_scores_zero", "kamikaze")
"""The rules that judge a hole's hands against each other."""


class Rules(GridRules):
    """A whole rule set: a grid's scoring, the knock, the game's length and play, and a name."""

    knock: Knock = Knock()
    lowest_scores_zero: StrictBool = False
    kamikaze: Kamikaze | None = None
    holes: Hole = 9
    target: Annotated[StrictInt, between(1, MAX_TOTAL, Message("The total to play to"))] | None = (
        None
    )
    decks: Decks | None = None
    turn_up: TurnUp = "two"
    look: Look = "never"
    flip: StrictBool = False
    last_turn: StrictBool = True
    empty_pile: Literal["shuffle", "end"] = "shuffle"
    resets: dict[StrictStr, Total] = {}  # noqa: RUF012
    resets_once: StrictBool = False
    tie_break: Literal["share", "last_hole"] = "share"
    starts: Literal["left", "knocker", "lowest"] = "left"
    sit_out: SitOut = "highest"
    team_score: TeamScore = "sum"
    name: StrictStr = ""
    notes: StrictStr = ""

    @property
    def layout_info(self) -> Layout:
        return LAYOUTS[self.layout]

    @cached_property
    def deck_info(self) -> Deck:
        return deck_of(self.deck)

    @property
    def is_grid(self) -> bool:
        return self.layout_info.kind == "grid"

    @property
    def stays_face_down(self) -> bool:
        """Whether no card is turned up in play, so that only a knock can end a hole."""
        return self.layout == "loose" or (self.turn_up == "none" and self.look != "never")

    @property
    def asks_knock(self) -> bool:
        """Whether the table must say who knocked."""
        return self.knock.matters or self.lowest_scores_zero or self.starts == "knocker"

    @cached_property
    def rows(self) -> int:
        return self.layout_info.rows

    @cached_property
    def columns(self) -> int:
        return self.layout_info.columns

    @property
    def size(self) -> int:
        return self.rows * self.columns

    @property
    def cards(self) -> list[Card]:
        """The cards in play, in the order of the keypad."""
        return [card for card in self.deck_info.cards if card in self.values]

    @property
    def ranks(self) -> list[Card]:
        return [card for card in self.cards if card not in SPECIAL_RANKS]

    @property
    def negative_ranks(self) -> list[Card]:
        return [rank for rank in self.ranks if self.values[rank] < 0]

    def deck_count(self, players: int) -> int:
        return self.decks or self.deck_info.usual_count(self.ranks, players, self.layout_info.dealt)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        # Scores are memoised on the rules, so they must hash, whatever order they were written in.
        return tuple(
            frozenset(value.items() if isinstance(value, dict) else value)
            if isinstance(value, dict | tuple)
            else value
            for value in self.model_dump().values()
        )

    def __hash__(self) -> int:
        return hash(self._identity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._identity == other._identity

    @model_validator(mode="before")
    @classmethod
    def _fill_in_what_follows(cls, given: Any) -> Any:
        """Defaults that depend on the deck or the layout."""
        if not isinstance(given, dict):
            return given
        deck, values = checked_deck(given.get("deck", "standard")), given.get("values", {})
        filled: dict[str, object] = {"deck": deck}
        if isinstance(values, dict) and (isinstance(deck, dict) or given.get("layout") == "totals"):
            filled["values"] = deck_of(deck).values | values
        if given.get("layout") in ("loose", "totals"):
            filled["matches"] = given.get("matches", ())
        return _usual_opening(given.get("layout"), deck) | given | filled

    @field_validator("layout", mode="before")
    @classmethod
    def _check_layout(cls, layout: object) -> object:
        if layout not in get_args(LayoutName):
            raise GolfError(
                Message(
                    "The “layout” is “loose”, “totals”, or a grid such as “3x4”, of 2 to 4 rows, 2 "
                    "to 5 columns and at most {most} cards.",
                    most=MAX_CARDS,
                )
            )
        return layout

    @field_validator("values", mode="before")
    @classmethod
    def _drop_cards_taken_out(cls, values: object) -> object:
        if not isinstance(values, dict):
            return values
        return {c: v for c, v in values.items() if v is not None or c not in ALL_CARDS}

    @field_validator("matches", "keep_value", "wild")
    @classmethod
    def _drop_repeats(cls, items: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(items))

    @field_validator("name")
    @classmethod
    def _tidy_name(cls, name: str) -> str:
        return _checked_text(" ".join(name.split()), MAX_NAME, Message("The name of the rules"))

    @field_validator("notes")
    @classmethod
    def _tidy_notes(cls, notes: str) -> str:
        # A browser sends each line break as two characters.
        return _checked_text("\n".join(notes.strip().splitlines()), MAX_NOTES, Message("The notes"))

    @field_validator("resets")
    @classmethod
    def _check_resets(cls, resets: dict[str, int]) -> dict[str, int]:
        if len(resets) > MAX_RESETS:
            raise GolfError(Message("At most {most} totals can drop.", most=MAX_RESETS))
        for total, lower in resets.items():
            if not re.fullmatch(r"0|-?[1-9][0-9]{0,2}", total):
                raise GolfError(
                    Message(
                        "A total that drops is a whole number up to {most}, not {total}.",
                        most=MAX_TOTAL,
                        total=quoted(total),
                    )
                )
            if lower >= int(total):
                raise GolfError(
                    Message("A total of {total} must drop to a lower number.", total=total)
                )
        return resets

    @model_validator(mode="after")
    def _check_cards(self) -> Self:
        in_deck = self.cards
        for card in self.values:
            if card not in in_deck:
                deck = (
                    Message("The {name} deck", name=self.deck)
                    if isinstance(self.deck, str)
                    else Message("This deck")
                )
                raise GolfError(Message("{deck} has no card {card}.", deck=deck, card=quoted(card)))
        for rank in self.deck_info.values:
            if rank not in self.values:
                raise GolfError(Message("The card {rank} needs a value.", rank=quoted(rank)))
        for rank in (*self.keep_value, *self.wild, *self.match_value):
            if rank not in self.ranks:
                raise GolfError(self._no_such_rank(rank))
        if len(self.wild) > 1:
            raise GolfError(Message("Only one rank can be wild."))
        return self

    def _no_such_rank(self, rank: Card) -> Message:
        card = Message("A joker") if rank == "X" else quoted(rank)
        if rank in self.keep_value:
            return Message(
                "{card} cannot keep its value: it is not a rank in this game.", card=card
            )
        if rank in self.wild:
            return Message("{card} cannot be wild: it is not a rank in this game.", card=card)
        return Message(
            "{card} cannot have a value for its matches: it is not a rank in this game.", card=card
        )

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        if self.wild and self.size > MAX_CARDS_WITH_WILD:
            raise GolfError(
                Message(
                    "A wild rank needs a grid of at most {most} cards.", most=MAX_CARDS_WITH_WILD
                )
            )
        held = sum(self.deck_info.copies[rank] for rank in self.ranks)
        if held * MAX_DECKS < 2 * self.layout_info.dealt + 2:
            raise GolfError(
                Message("A deck of {held} cards is too small to deal these hands.", held=held)
            )
        return self

    @model_validator(mode="after")
    def _check_kamikaze(self) -> Self:
        if not self.kamikaze:
            return self
        cards = self.kamikaze.cards.split()
        if not self.size:
            raise GolfError(Message("A kamikaze needs cards, and these rules have only totals."))
        if self.is_grid and len(cards) != self.size:
            raise GolfError(
                Message(
                    "A kamikaze is a whole hand of {size} cards, not {found}.",
                    size=self.size,
                    found=len(cards),
                )
            )
        for card in cards:
            if card not in self.values:
                raise GolfError(
                    Message("The kamikaze’s {card} is not a card in this game.", card=quoted(card))
                )
        return self

    @model_validator(mode="after")
    def _check_matches(self) -> Self:
        fit = set(self.matches) <= set(match_kinds(self.layout))
        if not self.is_grid and (not fit or self.block_bonus is not None):
            raise GolfError(Message("Only a grid has columns, rows, diagonals and squares."))
        if not fit:
            raise GolfError(Message("Diagonals need a square grid: four cards or nine."))
        if self.clears and "column" not in self.matches:
            raise GolfError(Message("A column can leave the table only where columns cancel."))
        if "anywhere" in self.matches and len(self.matches) > 1:
            raise GolfError(
                Message("Pairs cancel either anywhere or in columns, rows and diagonals, not both.")
            )
        if self.triples and "anywhere" not in self.matches:
            raise GolfError(
                Message("Three of a rank can all match only where pairs cancel anywhere.")
            )
        for rank in self.keep_value:
            if rank in self.match_value:
                cards = Message("jokers") if rank == "X" else quoted(rank)
                raise GolfError(
                    Message(
                        "A match of {cards} either keeps its value or has one of its own, not "
                        "both.",
                        cards=cards,
                    )
                )
        for size in self.set_bonus:
            if size not in SET_SIZES:
                raise GolfError(
                    Message(
                        "A set bonus is for 2 to {most} cards, not {size}.",
                        most=MAX_CARDS,
                        size=quoted(size),
                    )
                )
        return self


def _usual_opening(layout: object, deck: DeckSpec) -> dict[str, object]:
    """For a whole rule set that does not say, as those of earlier releases do not."""
    if layout == "2x2" or (layout, deck) == ("loose", "standard"):
        return {"turn_up": "none", "look": "nearest"}
    if layout == "loose":
        return {"turn_up": "none", "look": "any"}
    if layout == "2x4" and deck != "numbers":
        return {"turn_up": "column"}
    return {"turn_up": "three"} if layout == "3x3" else {}


def _checked_text(text: str, most: int, what: Message) -> str:
    if len(text) > most:
        raise GolfError(
            Message("{what} can have at most {most:,} characters.", what=what, most=most)
        )
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text if char not in "\n\t"):
        raise GolfError(Message("{what} cannot hold a character that is not text.", what=what))
    return text
