"""Names, a choice of game, Start."""

from wtforms import Field

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import moves
from scorekeeper.golf.game.model import Game
from scorekeeper.golf.limits import MAX_PLAYERS
from scorekeeper.golf.rules.amendments import plays_as
from scorekeeper.golf.rules.specs import parse_rules, resolve_rules
from scorekeeper.web.forms.base import RadioField
from scorekeeper.web.forms.rules import RulesForm

_TEAM_NAMES = "ABCDEF"
_TEAM_SIZES = {"1": "None", "2": "Pairs", "3": "Threes", "4": "Fours", "5": "Fives", "6": "Sixes"}


class PerRow(Field):
    """Every input of one name. `FieldList` would drop those past its limit without a word."""

    data: list[str]

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = valuelist

    @property
    def rows(self) -> list[str]:
        return [*self.data, *[""] * (MAX_PLAYERS - len(self.data))]


class NewGameForm(RulesForm):
    players = PerRow("Players", default=list)
    team_size = RadioField("Teams", choices=_TEAM_SIZES, default="1")
    team = PerRow(default=list)
    """Each row's team. With none given, partners sit opposite."""

    team_names = _TEAM_NAMES

    def seat(self, names: list[str], last: Game) -> None:
        """Fill in the names, in the last game's teams if they are its players."""
        self.players.data = names
        teams = {
            last.seats[seat].name: letter
            for letter, team in zip(_TEAM_NAMES, last.teams, strict=False)
            for seat in team
        }
        if teams and sorted(teams) == sorted(names):
            self.team_size.data = str(len(last.teams[0]))
            self.team.data = [teams[name] for name in names]

    def game(self) -> Game | None:
        rules, game = self.choose(), None
        with self.showing_refusals(self.players):
            # The names are judged even if the rules were not, so that one try shows every fault.
            game = moves.new_game(self.players.data, rules or resolve_rules())
        if game:
            with self.showing_refusals(self.team_size):
                game = moves.new_game(self.players.data, game.rules, self._teams())
                return game if rules else None
        return None

    @property
    def is_named_tile(self) -> bool:
        """Whether the rules chosen are a named tile's, neither renamed nor changed."""
        try:
            tile = parse_rules(self.preset.data or "")
        except GolfError:
            return False
        return bool(tile.name) and tile.name == self.rules.name and plays_as(self.rules, tile)

    def _teams(self) -> list[list[int]]:
        if self.team_size.errors or self.team_size.data in (None, "1"):
            return []
        size = int(self.team_size.data)
        rows = zip(self.players.data, self.team.rows, strict=False)
        chosen = [team for name, team in rows if name.strip()]
        count, left_over = divmod(len(chosen), size)
        if left_over or count < 2:
            raise GolfError(f"{len(chosen)} players cannot make two or more teams of {size}.")
        teams: dict[str, list[int]] = {}
        for index, team in enumerate(chosen):
            teams.setdefault(team or _TEAM_NAMES[index % count], []).append(index + 1)
        for name, seats in sorted(teams.items()):
            if len(seats) != size:
                raise GolfError(
                    f"Each team needs {size} players, and team {name} has {len(seats)}."
                )
        return list(teams.values())
