"""A scorecard as a CSV file for a spreadsheet."""

import csv
import io

from scorekeeper.files.sheets.cell_values import NOT_PLAYING, write_name
from scorekeeper.golf.game.scorecard import Scorecard


def write_csv(scorecard: Scorecard) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Hole", *(write_name(seat.name) for seat in scorecard.players)])
    if scorecard.has_starts:
        writer.writerow(["Start", *(seat.start for seat in scorecard.players)])
    for hole in range(1, scorecard.regular_holes + 1):
        # A reset goes into its hole's score, so that each column adds up to its total.
        scores = scorecard.gains(hole)
        cells = (
            scores.get(s.number, "") if s.plays(hole) else NOT_PLAYING for s in scorecard.players
        )
        writer.writerow([hole, *cells])
    writer.writerow(["Total", *(standing.total for standing in scorecard.standings)])
    # Without the byte-order mark, Excel garbles every accented name.
    return text.getvalue().encode("utf-8-sig")
