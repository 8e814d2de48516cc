"""The grid, the deck and what each card is worth."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from scorekeeper.golf.referee.causes import Alternative, Cause, NumericRule, Odds
from scorekeeper.golf.referee.dispute import Dispute
from scorekeeper.golf.referee.known_values import known_values
from scorekeeper.golf.rules.amendments import fresh_cards, with_entry
from scorekeeper.golf.rules.cards import ALL_CARDS, JOKER, SPECIAL_RANKS, Card, rank_of
from scorekeeper.golf.rules.decks import checked_deck, deck_of
from scorekeeper.golf.rules.layouts import LAYOUTS
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.text.cards import card_name, names, spoken_names
from scorekeeper.text.decks import DECK_LABELS, decks_sentence, read_numbers, write_numbers
from scorekeeper.text.language import _, capital, lazy, lazy_pgettext, listing, pgettext, sentences
from scorekeeper.text.rulebook.controls import (
    Answers,
    Choice,
    Control,
    Number,
    RuleFields,
    Shortcut,
    Text,
    has_cards,
    has_playing_cards,
)
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic, Verdict
from scorekeeper.text.terms import terms_of
from scorekeeper.text.words import number, signed


class Deal(Rule):
    def controls(self) -> Iterator[Control]:
        grids = {
            name: lazy("{rows} rows of {columns}", rows=each.rows, columns=each.columns)
            for name, each in LAYOUTS.items()
        }
        labels = grids | {
            "loose": lazy("Any number, in no order"),
            "totals": lazy("None: only totals"),
        }
        yield Choice("layout", lazy("Cards each"), "cards", choices=labels, dropdown=True)

    def statements(self, rules: Rules) -> Iterator[Statement]:
        terms = terms_of(rules)
        if not rules.size:
            text = _("No cards are entered. Type each player’s score for each hole.")
            yield Statement(Topic.MATCHES, {"layout": rules.layout}, text)
            return
        dealer = sentences(
            _("Everyone draws a card, and the lowest deals."),
            terms.choose(_("The deal moves left each hole."), _("The deal moves left each round.")),
        )
        yield Statement(Topic.PLAY, {"dealer": "left"}, dealer, _("Who deals?"))
        yield Statement(Topic.DEAL, {"layout": rules.layout}, self.sentence(rules))

    @staticmethod
    def sentence(rules: Rules) -> str:
        size = rules.layout_info.dealt
        if not rules.is_grid:
            return _("Deal {size:words} cards each, face down.", size=size)
        return _(
            "Deal {size:words} cards each, face down, in {rows:words} rows of {columns:words}.",
            size=size,
            rows=rules.rows,
            columns=rules.columns,
        )


class _DeckChoice(Choice):
    """Another deck brings the cards and values of its first preset."""

    def read(self, fields: RuleFields) -> str:
        return deck_of(fields["deck"]).kind

    def write(self, fields: RuleFields, value: Any) -> None:
        if value and value != self.read(fields):
            preset = next(rules for rules in PRESETS.values() if rules.deck_info.kind == value)
            fields.update(fresh_cards(preset.values), deck=preset.deck)


class _NumbersText(Text):
    def read(self, fields: RuleFields) -> str:
        return write_numbers(fields["deck"]) if self.offered(fields) else ""

    def write(self, fields: RuleFields, value: Any) -> None:
        if not self.offered(fields):
            return
        deck = checked_deck(read_numbers(value or ""))
        if set(deck) != set(fields["deck"]):
            fields.update(fresh_cards(deck_of(deck).values))
        fields["deck"] = deck


class WhichDeck(Rule):
    def controls(self) -> Iterator[Control]:
        yield _DeckChoice(
            "deck", lazy("Deck"), "cards", choices=DECK_LABELS, dropdown=True, offered=has_cards
        )
        yield _NumbersText(
            "numbers",
            lazy("Its numbers, and how many of each"),
            "cards",
            offered=lambda fields: has_cards(fields) and isinstance(fields["deck"], dict),
            multiline=True,
            attributes={"rows": 2, "placeholder": lazy("−1 × 5, 0 to 9 × 8")},
        )

    @staticmethod
    def statement(rules: Rules, count: int) -> Statement:
        """Apart from `statements`, because the number of decks depends on the players."""
        if not rules.size:
            return Statement(Topic.NOT_IN_PLAY, {"deck": None}, _("Any cards will do."))
        facts = {"decks": count, "deck": rules.deck, "jokers": JOKER in rules.values}
        return Statement(Topic.DEAL, facts, decks_sentence(rules, count))


class Values(Rule):
    kind = "value"

    def controls(self) -> Iterator[Control]:
        for card in ALL_CARDS:
            yield Number(
                f"value_{card}",
                lazy("{cards:capital} are worth", cards=names(card).every),
                "card values",
                path=f"values.{card}",
                offered=partial(_in_deck, card),
            )

    def shortcuts(self) -> Iterator[Shortcut]:
        jokers: Answers = {
            lazy_pgettext("jokers", "None"): {"value_X": None},
            "−2": {"value_X": -2},
            "−5": {"value_X": -5},
        }
        yield Shortcut("jokers", lazy("Jokers"), "values", jokers, has_playing_cards)
        twos: Answers = {"−2": {"value_2": -2}, "+2": {"value_2": 2}}
        yield Shortcut("twos", lazy("Twos"), "values", twos, has_playing_cards)

    @staticmethod
    def sentence(rules: Rules, *cards: Card) -> str:
        worths = (
            _(
                "{cards} are worth {points}",
                cards=spoken_names(card).every,
                points=number(rules.values[card]),
            )
            for card in cards
        )
        return f"{capital(listing(worths))}."

    @staticmethod
    def any_suit_sentence(rules: Rules, card: Card) -> str:
        """For a special card that has no value of its own."""
        rank = rank_of(card)
        worth = number(rules.values[rank])
        return _(
            "{card:capital} is worth {points}, like any {rank}.",
            card=names(card).one,
            points=worth,
            rank=card_name(rank),
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        for card in rules.cards if rules.size else ():
            yield Statement(Topic.VALUES, {card: rules.values[card]}, self.sentence(rules, card))

    def removals(self, old: Rules, new: Rules) -> Iterator[str]:
        for card, rank in SPECIAL_RANKS.items():
            if card in old.values and card not in new.values and rank in new.values:
                yield _(
                    "{cards:capital} count as any other {rank}.",
                    cards=names(card).every,
                    rank=card_name(rank),
                )

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        for card in dispute.cards:
            if card in SPECIAL_RANKS and card in dispute.rules.values:
                plain = {"values": {card: None}}
                yield Cause(self.kind, cards=(card,), odds=Odds.COMMON, amendment=plain)
            yield NumericRule(
                Cause(self.kind, cards=(card,)),
                partial(with_entry, "values", {}, card),
                known_values(card, dispute.rules),
            )

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        [card] = cause.cards
        if cause.points is None:
            rank = rank_of(card)
            text = pgettext(
                "if",
                "{cards} count {points}, like any {rank}",
                cards=names(card).every,
                points=number(rules.values[rank]),
                rank=card_name(rank),
            )
            return Verdict(text, self.sentence(rules, card))
        # Over twos, the argument is nearly always about the sign.
        points = signed(cause.points) if card == "2" else number(cause.points)
        text = pgettext(
            "if", "{cards} are worth {points}", cards=spoken_names(card).every, points=points
        )
        if card == "2":
            return Verdict(text, _("Twos are worth {points}.", points=signed(rules.values[card])))
        if card in rules.values:
            return Verdict(text, self.sentence(rules, card))
        return Verdict(text, self.any_suit_sentence(rules, card))


class CourtCards(Rule):
    """Tables agree on jacks, queens and kings as one rule, so the referee tries them together."""

    kind = "court cards"
    known = ({"J": 11, "Q": 12, "K": 13}, {"J": 11, "Q": 12}, {"J": 10, "Q": 10})

    def alternatives(self, dispute: Dispute, shortfall: int) -> Iterator[Alternative]:
        held, ours = dispute.cards, dispute.rules.values
        for values in self.known:
            # If only one card would change, `Values` finds it.
            if sum(card in held and ours[card] != values[card] for card in values) > 1:
                subject, amendment = " ".join(map(str, values.values())), {"values": values}
                yield Cause(self.kind, subject, tuple(values), odds=Odds.USUAL, amendment=amendment)

    def verdict(self, cause: Cause, rules: Rules) -> Verdict:
        cards = [names(card).every for card in cause.cards]
        text = pgettext(
            "if", "{cards} are worth {points}", cards=cards, points=cause.subject.split()
        )
        return Verdict(text, Values.sentence(rules, *cause.cards))


def _in_deck(card: Card, fields: RuleFields) -> bool:
    return has_cards(fields) and card in deck_of(fields["deck"]).cards


RULES = (Deal(), WhichDeck(), Values(), CourtCards())
