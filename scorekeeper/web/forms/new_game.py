"""Names, a choice of game, Start."""

from wtforms import Field

from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.limits import MAX_PLAYERS
from scorekeeper.golf.rules.specs import resolve_rules
from scorekeeper.web.forms.rules import RulesForm


class Names(Field):
    """Every input of one name. `FieldList` would drop those past its limit without a word."""

    data: list[str]

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = valuelist

    @property
    def rows(self) -> list[str]:
        return [*self.data, *[""] * (MAX_PLAYERS - len(self.data))]


class NewGameForm(RulesForm):
    players = Names("Players", default=list)

    def game(self) -> Game | None:
        rules = self.choose()
        with self.showing_refusals(self.players):
            # The names are judged even if the rules were not, so that one try shows every fault.
            game = moves.new_game(self.players.data, rules or resolve_rules())
            return game if rules else None
        return None
