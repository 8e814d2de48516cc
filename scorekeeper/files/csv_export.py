"""A scorecard as a CSV file for a spreadsheet."""

import csv
import io
from collections.abc import Iterator

from babel.lists import format_list

from scorekeeper.files.sheets.cell_values import NOT_PLAYING, write_name
from scorekeeper.golf.game.scorecard import Scorecard


def write_csv(scorecard: Scorecard) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Hole", *(write_name(seat.name) for seat in scorecard.players)])
    if scorecard.has_starts:
        writer.writerow(["Start", *(scorecard.starts[s.number] for s in scorecard.players)])
    for hole in range(1, scorecard.regular_holes + 1):
        # A reset goes into its hole's score, so that each column adds up to its total.
        scores = scorecard.gains(hole)
        cells = (
            scores.get(s.number, "") if s.plays(hole) else NOT_PLAYING for s in scorecard.players
        )
        writer.writerow([hole, *cells])
    writer.writerow(["Total", *(standing.total for standing in scorecard.standings)])
    writer.writerows([note, *[""] * len(scorecard.players)] for note in _notes(scorecard))
    # Without the byte-order mark, Excel garbles every accented name.
    return text.getvalue().encode("utf-8-sig")


def _notes(scorecard: Scorecard) -> Iterator[str]:
    """Footnotes for what the scores do not show. Each is one cell, which an import skips."""
    seats = scorecard.game.seats
    for team in scorecard.teams:
        yield f"Team {' & '.join(seat.name for seat in team.seats)}: {team.total}"
    for (hole, seat), scored in sorted(scorecard.hands.items()):
        if scored.hand.sat_out:
            yield f"Sat out hole {hole}: {seats[seat].name}"
        if reset := scorecard.resets.get((hole, seat)):
            yield f"Dropped from {reset.before} to {reset.after} on hole {hole}: {seats[seat].name}"
    for playoff in scorecard.playoffs:
        if playoff.stands:
            scores = scorecard.scores(playoff.hole)
            each = (f"{seat.name} {scores.get(seat.number, '?')}" for seat in playoff.seats)
            yield f"Playoff on hole {playoff.hole}: {format_list(list(each), locale='en_GB')}"
