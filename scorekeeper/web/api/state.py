"""A game as the API gives it."""

import gzip
import hashlib
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC
from typing import NamedTuple

from flask import Response, request
from pydantic_core import to_json

from scorekeeper.golf.game.document import GameDocument
from scorekeeper.golf.game.impossible import impossible_cards
from scorekeeper.golf.game.model import Cell, Seat
from scorekeeper.golf.limits import MAX_TOTAL
from scorekeeper.golf.rules.notation import write_grid
from scorekeeper.store.cache import RevisionCache
from scorekeeper.store.rows import Stored
from scorekeeper.text.decks import deck_warning
from scorekeeper.text.language import language
from scorekeeper.text.receipts import adjustment_note
from scorekeeper.text.rule_sheet import differences
from scorekeeper.text.standings import headline
from scorekeeper.web.access import Visit
from scorekeeper.web.api.compiled_rules import Json, compile_rules


class _Encoded(NamedTuple):
    """A revision is read by every phone at the table, so it is encoded only once."""

    zipped: bytes
    etag: str


_PUBLIC = ("started_at", "date_precision", "title", "note", "result", "rules")
_encoded: dict[str, RevisionCache[_Encoded]] = defaultdict(lambda: RevisionCache(1000))
"""By language."""


def game_state(stored: Stored) -> Json:
    scorecard, game = stored.scorecard, stored.game
    holes = range(1, game.all_holes + 1)
    copy = phone_copy(stored)
    starter = None if game.result else scorecard.starter(scorecard.hole)
    players = [
        {
            "seat": standing.seat.number,
            "order": order,
            "name": standing.seat.name,
            "total": standing.total,
            "place": standing.place,
            "gap": standing.gap,
            "start": scorecard.starts[standing.seat.number],
            "first_hole": standing.seat.first_hole,
            "last_hole": standing.seat.last_hole,
            "holes": [hand_state(stored, (hole, standing.seat.number)) for hole in holes],
        }
        for order, standing in enumerate(scorecard.standings, 1)
    ]
    return {
        "id": stored.uid,
        "revision": stored.revision,
        **{name: copy[name] for name in _PUBLIC},
        "hole": scorecard.hole,
        "last_hole": scorecard.last_hole,
        "dealer": None if game.result else scorecard.dealers[scorecard.hole - 1].number,
        "starter": starter and starter.number,
        "dealers": [seat.number for seat in scorecard.dealers],
        "finished": scorecard.finished,
        "headline": headline(scorecard),
        "winners": [leader.seat.number for leader in scorecard.leaders if scorecard.finished],
        "teams": [
            {"seats": _numbers(t.seats), "total": t.total, "place": t.place}
            for t in scorecard.teams
        ],
        "tied": _numbers(scorecard.tied),
        "playoffs": [
            {"hole": playoff.hole, "seats": _numbers(playoff.seats), "stands": playoff.stands}
            for playoff in scorecard.playoffs
        ],
        "resets": [
            {"hole": hole, "seat": seat, "from": reset.before, "to": reset.after}
            for (hole, seat), reset in sorted(scorecard.resets.items())
        ],
        "knockers": {str(hole): seat or None for hole, seat in sorted(game.knockers.items())},
        "provisional": scorecard.provisional,
        "warnings": [
            {
                "hole": found.hole,
                "text": deck_warning(found, game.rules),
                "decks": found.decks_needed,
            }
            for found in impossible_cards(scorecard)
        ],
        "rematch": stored.rematch,
        "removed": game.removed,
        "players": sorted(players, key=lambda player: player["seat"]),
        "game": copy,
    }


def phone_copy(stored: Stored) -> Json:
    """What a phone keeps, to score the game by itself: `Game` in `static/js/golf/types.d.ts`."""
    game = stored.game
    corrected = (cell for cell in game.hands if stored.versions[cell] > 1)
    document = GameDocument.of(game).model_dump(mode="json")
    for seat in document["seats"]:
        # A page of release 1.1 does not work out a level start by itself.
        if seat["starts_level"]:
            seat["start"] = max(-MAX_TOTAL, min(stored.scorecard.starts[seat["number"]], MAX_TOTAL))
    return {
        "id": stored.uid,
        **document,
        "started_at": stored.started_at.astimezone(UTC).isoformat(),
        "tables": compile_rules(game.rules),
        "next_tables": game.next_rules and compile_rules(game.next_rules),
        "coming": game.next_rules and differences(game.rules, game.next_rules, len(game.seats)),
        "revision": stored.revision,
        "follows": stored.follows,
        "rematch": stored.rematch,
        "corrected": [{"hole": hole, "seat": seat} for hole, seat in sorted(corrected)],
    }


def hand_state(stored: Stored, cell: Cell) -> Json | None:
    scored = stored.scorecard.hands.get(cell)
    if scored is None:
        return None
    score, adjustment = scored.score, scored.hand.adjustment
    return {
        "score": None if scored.pending else scored.total,
        "sat_out": scored.hand.sat_out,
        "cards": write_grid(score.grid, score.rules) if score else None,
        "total": scored.hand.total,
        "version": stored.versions[cell],
        "adjustment": adjustment
        and {"points": adjustment.points, "note": adjustment_note(adjustment)},
    }


def current_state(visit: Visit) -> Response:
    encoded = _encoded[language()].get(visit.game_id, visit.revision) or _encode(visit.stored)
    if encoded.etag[2:] in request.headers.get("If-None-Match", ""):
        return Response(status=304, headers={"ETag": encoded.etag})
    return _respond(encoded)


def changed_state(stored: Stored) -> Response:
    return _respond(_encode(stored))


def _numbers(seats: Iterable[Seat]) -> list[int]:
    return [seat.number for seat in seats]


def _encode(stored: Stored) -> _Encoded:
    plain = to_json(game_state(stored))
    # The ETag is a hash, since revision numbers are used again after a backup is restored.
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
    encoded = _Encoded(gzip.compress(plain, compresslevel=3), etag)
    return _encoded[language()].put(stored.id, stored.revision, encoded)


def _respond(encoded: _Encoded) -> Response:
    body, headers = encoded.zipped, {"ETag": encoded.etag}
    if request.accept_encodings["gzip"]:
        headers["Content-Encoding"] = "gzip"
    else:
        body = gzip.decompress(body)
    return Response(body, headers=headers, content_type="application/json")
