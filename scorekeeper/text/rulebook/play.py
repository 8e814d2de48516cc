"""How turns go. None of these changes a score."""

from collections.abc import Iterator

from scorekeeper.golf.rules.cards import Card
from scorekeeper.golf.rules.rule_set import Rules, TurnUp
from scorekeeper.text.cards import names
from scorekeeper.text.language import Lazy, Words, _, lazy, lazy_pgettext, sentences
from scorekeeper.text.rulebook.controls import (
    Choice,
    Control,
    RuleFields,
    Switch,
    beyond_golf,
    has_cards,
    is_grid,
)
from scorekeeper.text.rulebook.rule import Rule, Statement, Topic
from scorekeeper.text.terms import Terms, terms_of

_TURNED_UP: dict[TurnUp, Lazy] = {
    "none": lazy("No card is turned up at the start."),
    "one": lazy("Everyone turns up any one card."),
    "two": lazy("Everyone turns up any two cards."),
    "three": lazy("Everyone turns up any three cards."),
    "column": lazy("Everyone turns up one column."),
}


class Starts(Rule):
    def controls(self) -> Iterator[Control]:
        choices = {
            "left": lazy("Left of the dealer"),
            "knocker": lazy("Who went out"),
            "lowest": lazy("The lowest"),
        }
        yield Choice(
            "starts", lazy("Who starts"), "play", choices=choices, offered=beyond_golf("starts")
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if rules.starts == "left":
            topic = Topic.PLAY if rules.size else Topic.NOT_IN_PLAY
            text = _("The player on the dealer’s left starts.")
            yield Statement(topic, {"starts": "left"}, text, _("Who starts?"))
            return
        terms, by_cards = terms_of(rules), rules.clears and rules.turn_up != "none"
        first = terms.choose(
            _("The player on the dealer’s left starts the first hole."),
            _("The player on the dealer’s left starts the first round."),
        )
        if by_cards:
            first = _("The highest cards turned up start the first round.")
        then = terms.choose(
            _("After that, whoever knocked last time starts."),
            _("After that, whoever called last time starts."),
            _("After that, whoever closed last time starts."),
        )
        if rules.starts == "lowest":
            then = _("After that, whoever was lowest last time starts.")
        facts = {"starts": rules.starts, "by cards": by_cards, "terms": terms}
        yield Statement(Topic.PLAY, facts, sentences(first, then), _("Who starts?"))


class TurningUp(Rule):
    def controls(self) -> Iterator[Control]:
        choices: dict[str, Words] = {
            "none": lazy_pgettext("cards turned up", "None"),
            "one": "1",
            "two": "2",
            "three": "3",
            "column": lazy("A column"),
        }
        label = lazy("Cards turned up at the start")
        yield Choice("turn_up", label, "play", choices=choices, offered=is_grid)

    @staticmethod
    def sentence(rules: Rules) -> str:
        return str(_TURNED_UP[rules.turn_up])

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if rules.is_grid:
            yield Statement(Topic.DEAL, {"turn up": rules.turn_up}, self.sentence(rules))


class Looking(Rule):
    def controls(self) -> Iterator[Control]:
        choices = {
            "never": lazy("Never"),
            "nearest": lazy("Once, at the nearest row"),
            "any": lazy("Once, at any two"),
            "always": lazy("At any time"),
        }
        label = lazy("Looking at your face-down cards")
        yield Choice("look", label, "play", choices=choices, dropdown=True, offered=has_cards)

    @staticmethod
    def sentence(rules: Rules) -> str:
        return {
            "never": _("Nobody may look at a face-down card."),
            "nearest": _(
                "Everyone peeks once at their {row:words} nearest cards, at the start.",
                row=_row(rules),
            ),
            "any": _("Everyone peeks once at any two of their cards, at the start."),
            "always": _("You may look at your own cards at any time."),
        }[rules.look]

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if not rules.size:
            return
        is_yes = {"never": False, "always": True}.get(rules.look)
        has_powers = not is_yes and bool(Powers.swapping_cards(rules))
        more = {
            None: _("After that, no looking."),
            False: _("You may swap one, unseen."),
            True: "",
        }[is_yes]
        if has_powers:
            more = _("Only a card’s power lets you look in play.")
        row = rules.look == "nearest" and _row(rules)
        facts = {"look": rules.look, "row": row, "powers": has_powers}
        question = _("May I look at my face-down cards?")
        yield Statement(Topic.PLAY, facts, sentences(self.sentence(rules), more), question, is_yes)


class Discarding(Rule):
    def controls(self) -> Iterator[Control]:
        label = lazy("Throwing away a drawn card means turning one up")
        yield Switch("flip", label, "play", offered=self._has_cards_up)

    @staticmethod
    def _has_cards_up(fields: RuleFields) -> bool:
        return is_grid(fields) and (fields["turn_up"] != "none" or fields["look"] == "never")

    @staticmethod
    def sentence(rules: Rules) -> str:
        if not rules.flip or rules.stays_face_down:
            return _("You may throw away a card from the pile and leave yours as they are.")
        if rules.clears:
            return _("You may throw away a card from the pile, but then turn up one of your cards.")
        return _(
            "You may throw away a card from the pile, but then turn up one of your cards, unless "
            "only one is left face down."
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if not rules.size:
            return
        text, must = self.sentence(rules), rules.flip and not rules.stays_face_down
        facts = {"flip": must, "even the last": must and rules.clears}
        yield Statement(Topic.PLAY, facts, text, _("Must I turn a card up?"), must)
        text = _("A discard that you take must be swapped for one of your cards.")
        yield Statement(
            Topic.PLAY, {"put back": False}, text, _("May I put back a discard?"), False
        )


class Powers(Rule):
    """What a loose hand's games add to a turn. Tables differ, and their notes can say how."""

    @staticmethod
    def swapping_cards(rules: Rules) -> tuple[Card, ...]:
        """Empty unless the deck has every card that has a power."""
        swaps = ("J", "Q") if rules.deck == "standard" else ("11", "12")
        has_all = {"7", "8", "9", "10", *swaps} <= rules.values.keys()
        return swaps if has_all and rules.layout == "loose" else ()

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if swaps := self.swapping_cards(rules):
            text = _(
                "Draw a seven or an eight from the pile and throw it away, and you may look at one "
                "of your cards. A nine or a ten: at someone else’s. With {cards:or}, exchange one "
                "of yours for someone else’s, unseen.",
                cards=[names(card).one for card in swaps],
            )
            yield Statement(Topic.PLAY, {"powers": swaps}, text, _("Which cards have powers?"))
        if rules.layout == "loose":
            text = _("You may swap several equal cards for one. If they differ, you keep them.")
            if rules.deck == "standard":
                text = _(
                    "The first to throw a card of the same rank onto a discard is rid of it. "
                    "A wrong card comes back, with one more."
                )
            yield Statement(
                Topic.PLAY, {"snap": rules.deck == "standard"}, text, _("Can my hand shrink?"), True
            )


class GoingOut(Rule):
    def controls(self) -> Iterator[Control]:
        yield Switch("last_turn", lazy("When someone goes out, the rest play once more"), "play")

    @staticmethod
    def _how(rules: Rules) -> tuple[str, Terms]:
        if rules.stays_face_down:
            return "saying so", terms_of(rules)
        return "as a knock" if rules.asks_knock and not rules.clears else "face up", terms_of(rules)

    @staticmethod
    def ending(rules: Rules) -> str:
        if rules.stays_face_down:
            return terms_of(rules).choose(
                _("If you think that you are lowest, knock instead of taking a card."),
                _("If you think that you are lowest, call instead of taking a card."),
                _("If you think that you are lowest, close instead of taking a card."),
            )
        if rules.clears:
            return _("You close the round when all your cards are face up.")
        if rules.asks_knock:
            return _("You go out when all your cards are face up, and that counts as knocking.")
        return _("You go out when all your cards are face up.")

    @staticmethod
    def afterwards(rules: Rules) -> str:
        if rules.last_turn:
            return _("Everyone else has one last turn.")
        return terms_of(rules).choose(_("The hole ends at once."), _("The round ends at once."))

    def statements(self, rules: Rules) -> Iterator[Statement]:
        if rules.size:
            yield Statement(Topic.DEAL, {"ending": self._how(rules)}, self.ending(rules))
        # With only totals the app does not know how a hole ends, unless the table says.
        topic = Topic.PLAY if rules.size or not rules.last_turn else Topic.NOT_IN_PLAY
        question = _("Someone went out. Do I get a turn?")
        if rules.stays_face_down or rules.clears:
            question = terms_of(rules).choose(
                _("Someone knocked. Do I get a turn?"),
                _("Someone called. Do I get a turn?"),
                _("Someone closed. Do I get a turn?"),
            )
        facts = {"last turn": rules.last_turn}
        yield Statement(topic, facts, self.afterwards(rules), question, rules.last_turn)


class EmptyPile(Rule):
    def controls(self) -> Iterator[Control]:
        choices = {"shuffle": lazy("Shuffle the discards"), "end": lazy("Stop and add up")}
        yield Choice(
            "empty_pile", lazy("If the pile runs out"), "play", choices=choices, offered=has_cards
        )

    def statements(self, rules: Rules) -> Iterator[Statement]:
        text = {
            "shuffle": _("An empty pile is made again by shuffling all but the top discard."),
            "end": terms_of(rules).choose(
                _("An empty pile ends the hole, and everyone adds up."),
                _("An empty pile ends the round, and everyone adds up."),
            ),
        }[rules.empty_pile]
        if rules.size:
            yield Statement(
                Topic.PLAY, {"pile": rules.empty_pile}, text, _("What if the pile runs out?")
            )


def _row(rules: Rules) -> int:
    return rules.columns if rules.is_grid else 2


RULES = (Starts(), TurningUp(), Looking(), Discarding(), Powers(), GoingOut(), EmptyPile())
