"""A game as the API gives it."""

import gzip
import hashlib
from functools import lru_cache
from typing import Any, NamedTuple

from flask import Response, request
from pydantic_core import to_json

from scorekeeper.golf.game.impossible import impossible_cards
from scorekeeper.golf.game.model import Cell
from scorekeeper.golf.game.scorecard import ScoredHand
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.scoring.score import Score
from scorekeeper.store.cache import RevisionCache
from scorekeeper.store.rows import Stored
from scorekeeper.text.cards import NAMES, face
from scorekeeper.text.decks import deck_warning
from scorekeeper.text.receipts import working
from scorekeeper.text.standings import caveat, headline
from scorekeeper.web.access import Visit

Json = dict[str, Any]


class _Encoded(NamedTuple):
    """A revision is read by every phone at the table, so it is encoded only once."""

    zipped: bytes
    etag: str


_encoded: RevisionCache[_Encoded] = RevisionCache(1000)


def game_state(stored: Stored) -> Json:
    scorecard, game = stored.scorecard, stored.game
    holes = range(1, game.holes + 1)
    players = [
        {
            "seat": standing.seat.number,
            "order": order,
            "name": standing.seat.name,
            "total": standing.total,
            "place": standing.place,
            "gap": standing.gap,
            "start": standing.seat.start,
            "first_hole": standing.seat.first_hole,
            "last_hole": standing.seat.last_hole,
            "holes": [hand_state(stored, (hole, standing.seat.number)) for hole in holes],
        }
        for order, standing in enumerate(scorecard.standings, 1)
    ]
    return {
        "id": stored.uid,
        "revision": stored.revision,
        **rules_state(game.rules),
        "hole": scorecard.hole,
        "last_hole": scorecard.last_hole,
        "dealer": scorecard.dealers[scorecard.hole - 1].number,
        "dealers": [seat.number for seat in scorecard.dealers],
        "finished": scorecard.finished,
        "headline": headline(scorecard),
        "caveat": caveat(scorecard),
        "winners": [leader.seat.number for leader in scorecard.leaders if scorecard.finished],
        "knockers": {str(hole): seat or None for hole, seat in sorted(game.knockers.items())},
        "provisional": scorecard.provisional,
        "warnings": [
            {"hole": found.hole, "text": deck_warning(found), "decks": found.decks_needed}
            for found in impossible_cards(scorecard)
        ],
        "rematch": stored.rematch,
        "removed": game.removed,
        "players": sorted(players, key=lambda player: player["seat"]),
    }


@lru_cache(maxsize=256)
def rules_state(rules: Rules) -> Json:
    return {
        "rules": rules.model_dump(mode="json"),
        "keys": [{"card": card, "face": face(card), "name": NAMES[card]} for card in rules.cards],
        "asks_knock": rules.knock.matters,
    }


def hand_state(stored: Stored, cell: Cell) -> Json | None:
    scored = stored.scorecard.hands.get(cell)
    return _hand_state(scored, stored.versions[cell]) if scored else None


def marks(score: Score) -> Json:
    """What a screen needs to draw a scored grid."""
    return {"sums": score.column_sums, "matched": score.matched, "paired": score.matched_columns}


def current_state(visit: Visit) -> Response:
    encoded = _encoded.get(visit.game_id, visit.revision) or _encode(visit.stored)
    if encoded.etag[2:] in request.headers.get("If-None-Match", ""):
        return Response(status=304, headers={"ETag": encoded.etag})
    return _respond(encoded)


def changed_state(stored: Stored) -> Response:
    return _respond(_encode(stored))


def _hand_state(scored: ScoredHand, version: int) -> Json:
    score, adjustment = scored.score, scored.hand.adjustment
    return {
        "score": scored.total,
        "cards": write_grid(score.grid, score.rules) if score else None,
        "total": scored.hand.total,
        "version": version,
        "adjustment": adjustment.model_dump() if adjustment else None,
        "working": working(scored),
        "marks": marks(score) if score else None,
    }


def _encode(stored: Stored) -> _Encoded:
    plain = to_json(game_state(stored))
    # Not the revision, which can come round again after a backup is restored.
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
    encoded = _Encoded(gzip.compress(plain, compresslevel=3), etag)
    return _encoded.put(stored.id, stored.revision, encoded)


def _respond(encoded: _Encoded) -> Response:
    body, headers = encoded.zipped, {"ETag": encoded.etag}
    if request.accept_encodings["gzip"]:
        headers["Content-Encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, content_type="application/json")
