"""Seeded cases with Python's answers, for the phone's scorer: `python -m tests.phone.cases KIND`.

Plain `random` and not Hypothesis, which would take minutes over this many.
"""

import json
import random
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from pydantic import TypeAdapter

from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.game import commands, moves
from scorekeeper.golf.game.adjustments import Adjustment, Allowance
from scorekeeper.golf.game.document import GameDocument
from scorekeeper.golf.game.impossible import impossible_cards
from scorekeeper.golf.game.model import NOBODY, Game, Hand, Seat, check_game
from scorekeeper.golf.game.scorecard import Scorecard
from scorekeeper.golf.names import clean_note, name_key
from scorekeeper.golf.rules.cards import rank_of
from scorekeeper.golf.rules.layouts import LAYOUTS as SHAPES
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.presets import PRESETS
from scorekeeper.golf.rules.rule_set import SET_SIZES, Knock, Rules, match_kinds
from scorekeeper.golf.scoring.score import score_grid
from scorekeeper.store.rows import Stored
from scorekeeper.text.receipts import hand_lines
from scorekeeper.text.standings import headline
from scorekeeper.web.api.compiled_rules import compile_rules, rule_set
from scorekeeper.web.api.state import phone_copy
from tests.servers import LONG
from tests.strategies import LAYOUTS, NAMES

rng = random.Random(9)
_COMMAND = TypeAdapter(commands.Command)


def sometimes(one_in):
    return rng.randrange(one_in) == 0


def some(items, most):
    return rng.sample(list(items), rng.randint(0, min(most, len(items))))


def points():
    return rng.randint(-25, 25)


def any_rules(layouts=LAYOUTS):
    layout = rng.choice(layouts)
    size, is_grid = SHAPES[layout].size, "x" in layout
    preset = rng.choice(list(PRESETS.values()))
    changed = [*some(preset.deck_info.values, 3), *some(preset.deck_info.optional_cards, 4)]
    values = preset.values | {card: points() for card in changed}
    ranks = [card for card in values if card == rank_of(card)]
    lines = ("column", "row", "diagonal") if layout[0] == layout[2] else ("column", "row")
    knock = Knock(
        tie_fails=sometimes(2),
        fail_takes_highest=sometimes(2),
        fail_multiply=rng.choice((1, 2, 3)),
        fail_add=rng.choice((0, points())),
        win_scores_zero=sometimes(2),
        win_add=rng.choice((0, points())),
        multiply_negative=sometimes(2),
    )
    matches = rng.choice((["column"], ["anywhere"], some(lines, 3)))
    matches = [kind for kind in matches if kind in match_kinds(layout)]
    held = " ".join(rng.choices(ranks, k=size if is_grid else 3))
    kept = some(ranks, 2)
    fields = {
        "layout": layout,
        "deck": preset.deck,
        "values": values,
        "matches": matches,
        "keep_value": kept,
        "match_value": {rank: points() for rank in some(ranks, 2) if rank not in kept},
        "triples": matches == ["anywhere"] and sometimes(2),
        "clears": "column" in matches and sometimes(3),
        "lowest_scores_zero": sometimes(3),
        "kamikaze": {"cards": held, "others": points()} if size and sometimes(3) else None,
        "resets_once": sometimes(2),
        "tie_break": rng.choice(("share", "last_hole")),
        "starts": rng.choice(("left", "knocker", "lowest")),
        "wild": some(ranks, int(size <= 10)),
        "set_bonus": {size: points() for size in some(SET_SIZES[:6], 3)},
        "block_bonus": rng.choice((None, points())) if is_grid else None,
        "knock": Knock() if sometimes(3) else knock,
        "holes": rng.choice((1, 2, 3, 4, 9, 18)),
        "target": rng.choice((None, None, 30, 100)),
        "decks": rng.choice((None, None, 1, 2, 4)),
        "turn_up": "two",
        "look": "never",
        "empty_pile": "shuffle",
        "flip": sometimes(2),
        "last_turn": sometimes(2),
        "resets": {str(total): total - rng.randint(1, 9) for total in some(range(-3, 30), 12)},
        "sit_out": rng.choice(("highest", "average", "zero")),
        "team_score": rng.choice(("sum", "best")),
        "name": rng.choice(("", "Gran’s")),
        "notes": rng.choice(("", "No peeking.")),
    }
    assert fields.keys() == Rules.model_fields.keys(), "A new rule must be generated here too."
    return Rules(**fields)


def any_grid(rules):
    """Mostly hands of only a few ranks, since a fair deal hardly ever matches."""
    ranks = [*rng.sample(rules.ranks, rng.randint(2, 4)), *some(rules.wild + rules.keep_value, 2)]
    pool = rules.cards if sometimes(4) else [c for c in rules.cards if rank_of(c) in ranks]
    if rules.kamikaze and sometimes(6):
        return tuple(reversed(rules.kamikaze.cards.split()))
    cards = rng.choices(pool, k=rules.size if rules.is_grid else rng.randint(0, rules.size))
    gone = some(range(rules.columns), 2) if rules.clears else ()
    return tuple("-" if p % rules.columns in gone else card for p, card in enumerate(cards))


def any_hand(rules):
    adjustment = Adjustment(points=points(), note="misdeal") if sometimes(6) else None
    hand = Hand(total=rng.randint(-4, 12))
    if rules.size and sometimes(2):
        hand = Hand(cards=write_grid(any_grid(rules), rules))
    if sometimes(8):
        allowance = Allowance(counted=points(), points=points(), hand=hand.text)
        own = adjustment or Adjustment(points=0)
        adjustment = Adjustment(
            points=own.points + allowance.points, note=own.note, allowance=allowance
        )
    return hand.model_copy(update={"adjustment": adjustment})


def close_hand(_):
    """Scores so close that games are often tied."""
    return Hand(total=rng.choice((1, 1, 1, 2)))


def any_seats(holes):
    count = rng.choice((2, 3, 4, 4, 5, 8, 12))
    numbers = rng.sample(range(1, count + 2), count)
    seats = {}
    for number, name in zip(numbers, rng.sample(NAMES, count), strict=True):
        fields = {}
        # Two players stay throughout, so that every hole has enough.
        if len(seats) >= 2 and sometimes(4):
            fields = {"first_hole": rng.randint(1, holes), "start": rng.randint(-10, 60)}
            fields["starts_level"] = sometimes(2)
        if len(seats) >= 2 and sometimes(4):
            fields["last_hole"] = rng.randint(fields.get("first_hole", 1), holes)
        seats[number] = Seat(number=number, name=name, **fields)
    return seats


def any_teams(seats):
    numbers = rng.sample(list(seats), len(seats))
    sizes = [size for size in range(2, len(seats)) if len(seats) % size == 0]
    if not sizes or sometimes(2):
        return ()
    size = rng.choice(sizes)
    return tuple(tuple(numbers[at : at + size]) for at in range(0, len(seats), size))


def with_playoffs(game):
    """Plays off while there is a tie, with now and then a fix that may take one away."""
    for _ in range(3):
        if not Scorecard(game).tied or sometimes(5):
            break
        game = moves.play_off(game)
        hole, seats = game.all_holes, game.playoffs[-1]
        for seat in seats:
            game = moves.put_hand(game, hole, seat, None if sometimes(12) else close_hand(None))
        game = moves.set_knocker(game, hole, rng.choice((NOBODY, *seats)))
        if sometimes(3):
            game = moves.put_hand(game, *rng.choice(list(game.hands)), close_hand(None))
    return game


def any_game():
    rules = any_rules()
    length = rng.randint(1, 10) if sometimes(4) else None
    holes = length or rules.holes
    seats = any_seats(holes)
    if teams := any_teams(seats):
        seats = {n: Seat(number=n, name=seat.name, start=seat.start) for n, seat in seats.items()}
    entered, has_gaps = rng.choice((holes, rng.randint(0, holes))), sometimes(3)
    deal = any_hand
    if sometimes(3):
        entered, has_gaps, deal = holes, False, close_hand
    hands, knockers = {}, {}
    for hole in range(1, entered + 1):
        playing = [number for number, seat in seats.items() if seat.plays(hole)]
        away = some(playing, len(playing) - 2) if sometimes(3) else []
        for seat in playing:
            if not (has_gaps and sometimes(8)):
                hands[hole, seat] = Hand(sat_out=True) if seat in away else deal(rules)
        if not sometimes(5):
            knockers[hole] = rng.choice((NOBODY, *(s for s in playing if s not in away)))
    if "QS" in rules.values and sometimes(2):
        # Stored hands keep a special card after it has left play.
        values = {card: value for card, value in rules.values.items() if card != "QS"}
        rules = Rules(**rules.model_dump() | {"values": values})
    order, dealer = tuple(some(seats, 12)), rng.choice(list(seats))
    next_rules = any_rules() if sometimes(4) else None
    game = Game(rules, seats, order, dealer, hands, knockers, length, next_rules, teams=teams)
    game = with_playoffs(game)
    if sometimes(3):
        game = moves.reorder(game, rng.sample(list(seats), len(seats)))
    check_game(game)
    return game


def any_command(game):
    def seen():
        hole, seat = rng.randint(1, game.all_holes), rng.choice(list(game.seats))
        hand = game.hands.get((hole, seat))
        return {"hole": hole, "seat": seat, "saw": hand and hand.model_dump()}

    cell, length = seen(), rng.choice((None, rng.randint(1, 12)))
    knock = {"hole": cell["hole"], "seat": rng.choice((NOBODY, cell["seat"]))}
    hands = GameDocument.of(game).model_dump()["hands"]
    scorecard = Scorecard(game)
    playoff = {"kind": "playoff", "hole": scorecard.regular_holes + len(game.playoffs) + 1}
    return rng.choice(
        (
            {"kind": "hand", **cell, "hand": any_hand(game.rules).model_dump()},
            {"kind": "hand", **cell, "hand": None},
            {"kind": "hand", **cell, "hand": Hand(sat_out=True).model_dump()},
            {**playoff, "seats": sorted(numbers(scorecard.tied))},
            {**playoff, "hole": game.all_holes, "seats": []},
            {"kind": "move", "from": cell, "to": seen()},
            {"kind": "knock", **knock, "saw": game.knockers.get(cell["hole"])},
            {"kind": "length", "length": length, "saw": game.length, "clears": hands},
            {"kind": "decks", "decks": rng.randint(1, 4)},
        )
    )


def numbers(seats):
    return [seat.number for seat in seats]


def copy_of(game):
    versions = dict.fromkeys(game.hands, 1)
    dated = replace(game, started_at=datetime.now(UTC))
    return phone_copy(Stored(1, 1, "0" * 16, 1, None, dated, versions))


def facts(game):
    """Everything that a screen shows of a game. `tests/js/scorer.test.js` builds the same."""
    scorecard, again = Scorecard(game), moves.rematch(game)
    return {
        "hands": [
            [hole, seat, hand.total, hand.pending, [line.points for line in hand_lines(hand)]]
            for (hole, seat), hand in sorted(scorecard.hands.items())
        ],
        "standings": [[s.seat.number, s.total, s.place, s.gap] for s in scorecard.standings],
        "ranking": [standing.seat.number for standing in scorecard.ranking],
        "dealers": [seat.number for seat in scorecard.dealers],
        "starters": [
            seat.number if (seat := scorecard.starter(hole)) else 0
            for hole in range(1, game.all_holes + 1)
        ],
        "holes": [scorecard.hole, scorecard.played, scorecard.regular_holes, scorecard.last_hole],
        "playing": [numbers(scorecard.playing(hole)) for hole in range(1, game.all_holes + 1)],
        "knockers": sorted(game.knockers.items()),
        "resets": [[*cell, *reset] for cell, reset in sorted(scorecard.resets.items())],
        "teams": [[numbers(t.seats), t.total, t.place, t.gap] for t in scorecard.teams],
        "playoffs": [[p.hole, numbers(p.seats), p.stands] for p in scorecard.playoffs],
        "tied": numbers(scorecard.tied),
        "finished": scorecard.finished,
        "skipped": scorecard.skipped,
        "provisional": scorecard.provisional,
        "headline": headline(scorecard),
        "impossible": sorted(
            f"{found.hole} {found.card} {found.count} {found.decks_needed or 0}"
            for found in impossible_cards(scorecard)
        ),
        "rematch": [[seat.name for seat in again.players], again.first_dealer, again.teams],
    }


def hands():
    for _ in range(1000 if LONG else 100):
        rules = any_rules(LAYOUTS[:-1])
        scores = (score_grid(any_grid(rules), rules) for _ in range(20))
        found = [[s.grid, s.total, s.matched, s.played, s.column_sums] for s in scores]
        yield {"tables": compile_rules(rules), "hands": found}


def games():
    for _ in range(500 if LONG else 60):
        game = changed = any_game()
        accepted = []
        for _ in range(4):
            command = any_command(changed)
            with suppress(GolfError):
                after = commands.apply(changed, _COMMAND.validate_python(command))
                check_game(after)
                changed = after
                accepted.append(command)
        yield {
            "game": copy_of(game),
            "facts": facts(game),
            "commands": accepted,
            "after": facts(changed),
        }


def names():
    odd = ("O’Neil", "o'neil", "O\xb4Neil", "O`NEIL", "\u3164", "\u2800 \ufe0f", "A\u200dnn \u3164")
    for name in (*NAMES, *odd, "Ann", "\uff21nn", "Straße", "STRASSE", " Jo\u200b  Ann", "Jo Ann"):
        yield {"name": name, "clean": clean_note(name), "key": name_key(name)}


def presets():
    yield from ({"name": name, **rule_set(rules)} for name, rules in PRESETS.items())


if __name__ == "__main__":
    kinds = {"hands": hands, "games": games, "names": names, "presets": presets}
    json.dump(list(kinds[sys.argv[1]]()), sys.stdout)
