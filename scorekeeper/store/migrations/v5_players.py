"""Gives one group's games players with ids, from their names and the group's old merges."""

import json
import secrets
from collections import Counter
from datetime import datetime, timedelta
from typing import Any

from scorekeeper.golf.names import name_key, stored_key

Json = dict[str, Any]


class GroupPlayers:
    def __init__(self, games: dict[str, list[Json]], merges: list[Any]) -> None:
        """Takes each game's seats, and the rows of `merges`, both the latest first."""
        self.rows: dict[str, Json] = {}
        self._by_name: dict[str, str] = {}
        for seats in games.values():
            keys = Counter(name_key(seat["name"]) for seat in seats)
            for seat in seats:
                # Release 1.0 seated O’Neil beside O'Neil.
                seat["player"] = self._called(seat["name"], keys[name_key(seat["name"])] > 1)
        for age, merge in enumerate(merges):
            self._part(merge, games, datetime(2000, 1, 1) - timedelta(seconds=age))  # noqa: DTZ001

    def in_history(self, seat: Json, seats: list[Json]) -> str:
        """A seat that a merge renamed had the same player all along."""
        found = self._called(seat["name"])
        for now in seats:
            if now["number"] == seat["number"] and self._last(now["player"]) == self._last(found):
                return str(now["player"])
        return found

    def _part(self, merge: Any, games: dict[str, list[Json]], at: datetime) -> None:
        """Gives the merged name its seats back, as a player who is merged into the other."""
        renamed = [
            (games[uid], number) for uid, number, _ in json.loads(merge.seats) if uid in games
        ]
        sitting = Counter(s["player"] for seats, n in renamed for s in seats if s["number"] == n)
        # The name that was kept may have been changed since.
        is_known = name_key(merge.new) in self._by_name or not sitting
        into = self._called(merge.new) if is_known else sitting.most_common(1)[0][0]
        old = self._by_name[name_key(merge.old)] = self._add(merge.old)
        self.rows[old] |= {"merged_into": into, "merged_at": at}
        for seat in (seat for seats, _ in renamed for seat in seats if seat["player"] == into):
            seat["player"] = old

    def _called(self, name: str, exactly: bool = False) -> str:
        key = f" {stored_key(name)}" if exactly else name_key(name)
        if key not in self._by_name:
            self._by_name[key] = self._add(name)
        return self._by_name[key]

    def _add(self, name: str) -> str:
        id = secrets.token_hex(8)
        self.rows[id] = {"id": id, "name": name, "merged_into": None, "merged_at": None}
        return id

    def _last(self, id: str) -> str:
        while into := self.rows[id]["merged_into"]:
            id = into
        return id
