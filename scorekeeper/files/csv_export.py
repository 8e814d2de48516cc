"""A scorecard as a CSV file for a spreadsheet."""

import csv
import io

from scorekeeper.files.sheets.cell_values import NOT_PLAYING, write_name
from scorekeeper.golf.game.scorecard import Scorecard


def write_csv(card: Scorecard) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Hole", *(write_name(seat.name) for seat in card.players)])
    if card.has_starts:
        writer.writerow(["Start", *(seat.start for seat in card.players)])
    for hole in range(1, card.last_hole + 1):
        scores = card.scores(hole)
        cells = (scores.get(s.number, "") if s.plays(hole) else NOT_PLAYING for s in card.players)
        writer.writerow([hole, *cells])
    writer.writerow(["Total", *(standing.total for standing in card.standings)])
    # Without the byte-order mark, Excel garbles every accented name.
    return text.getvalue().encode("utf-8-sig")
