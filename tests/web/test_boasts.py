"""Each boast of a random history is held against a plain recount from the games' public state."""

import random
from collections import Counter

import pytest

from scorekeeper.text.language import listing
from scorekeeper.text.words import number
from tests.table import Table
from tests.web.pages import group_page

NAMES = ("Ann", "Bob", "Cy", "Dee")


def any_game(client, key, chance):
    """Few values and few holes, so that ties, records and streaks are all common."""
    players = chance.choice([NAMES, NAMES, NAMES, NAMES[:2], NAMES[1:]])
    rules = {
        "preset": chance.choice(["classic", "classic", "classic", "nine-card"]),
        "holes": chance.choice([1, 2, 2]),
        "team_score": chance.choice(["sum", "best"]),
    }
    teams = [[1, 3], [2, 4]] if len(players) == 4 and chance.random() < 0.3 else []
    body = {"players": players, "rules": rules, "teams": teams, "group": key}
    table = Table(client, client.post("/api/games", json=body).json)
    holes = rules["holes"] - (chance.random() < 0.1)
    return table.play([[chance.randint(-2, 6) for _ in players] for _ in range(holes)])


def each(state, figure):
    return {player["name"]: figure(player) for player in state["players"]}


def totals(state):
    return each(state, lambda player: player["total"])


def best_holes(state):
    return each(state, lambda player: min(hand["score"] for hand in player["holes"]))


def winners(state):
    return [player["name"] for player in state["players"] if player["place"] == 1]


def who_beat(now, before):
    lowest = min(now.values())
    if before and all(lowest < score for past in before for score in past.values()):
        return [name for name in now if now[name] == lowest]
    return []


def recount_bests(state, earlier):
    alike = [past for past in earlier if past["rules"]["layout"] == state["rules"]["layout"]]
    now = totals(state)
    before = [totals(past) for past in alike if past["last_hole"] == state["last_hole"]]
    if record := who_beat(now, before):
        yield f"A new record for {listing(record)}"
    elif names := who_beat(best_holes(state), [best_holes(past) for past in alike]):
        yield f"A record hole: {number(best_holes(state)[names[0]])} for {listing(names)}"
    personal = [
        name
        for name in now
        if name not in record
        and who_beat({name: now[name]}, [{name: past[name]} for past in before if name in past])
    ]
    if personal:
        one = f"A personal best for {personal[0]}"
        yield f"{len(personal)} personal bests" if personal[1:] else one


def recount_wins(state, earlier):
    runs = Counter()
    for past in [*earlier, state]:
        for name in totals(past):
            won = name in winners(past) and len(winners(past)) < len(totals(past))
            runs[name] = runs[name] + 1 if won else 0
    longest = max(runs[name] for name in winners(state))
    if longest > 1:
        names = listing(name for name in winners(state) if runs[name] == longest)
        yield f"{longest} wins in a row for {names}"
    series = [past for past in earlier if totals(past).keys() == totals(state).keys()]
    wins = Counter(name for past in series for name in winners(past))
    led = [name for name in totals(state) if wins[name] == max(wins.values(), default=0)]
    wins.update(winners(state))
    lead = [name for name in totals(state) if wins[name] == max(wins.values())]
    if series and (joined := [name for name in lead if name not in led]):
        yield f"A share of the series lead for {listing(joined)}"
    elif series and lead != led:
        yield f"The series lead goes to {listing(lead)}"


def check(tables):
    """Returns the kinds of boast that came up."""
    earlier, kinds = [], set()
    for table in tables:
        state, boasts = table.state, table.client.get(f"{table.api}/boasts").json["boasts"]
        counts = state["finished"] and not state["removed"]
        true = [*recount_bests(state, earlier), *recount_wins(state, earlier)] if counts else []
        assert [boast["title"] for boast in boasts] == true
        earlier += [state] * counts
        kinds |= {boast["kind"] for boast in boasts}
    return kinds


@pytest.mark.parametrize(
    "seed", [1, 2, *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 13))]
)
def test_boasts_are_true_after_any_fix_and_removal(client, seed):
    chance, tables = random.Random(seed), []
    for _ in range(16):
        tables.append(any_game(client, tables[0].key if tables else None, chance))
    kinds, removed = check(tables), set()
    for _ in range(3):
        for table in chance.sample(tables, 4):
            if table in removed or chance.random() < 0.3:
                table.do("/restore" if table in removed else "/remove")
                removed ^= {table}
            else:
                table.enter(chance.choice(table.each("name")), chance.randint(-5, 9))
        kinds |= check(tables)
    assert kinds == {"record", "personal", "streak", "series"}


def test_a_game_to_a_total_is_compared_with_others_that_reached_that_total(client):
    key = None

    def play(target, holes, *scores):
        nonlocal key
        rules = {"preset": "classic", "target": target, "holes": holes}
        body = {"players": NAMES[:3], "rules": rules, "group": key}
        table = Table(client, client.post("/api/games", json=body).json).play(scores)
        key = table.key
        return table

    def is_record(table):
        boasts = client.get(f"{table.api}/boasts").json["boasts"]
        return any(boast["title"].startswith("A new record") for boast in boasts)

    play(100, 9, (20, 30, 100))
    tied = play(100, 9, (10, 10, 100))
    client.post(f"{tied.api}/playoff")
    tied.play([(1, 2)], first=2)
    others = [play(100, 9, (16, 30, 100)), play(30, 9, (5, 6, 30)), play(100, 1, (4, 5, 6))]
    assert [is_record(table) for table in (tied, *others)] == [True, False, False, False]
    assert "Best game to 100 10" in group_page(tied, "/records")


def test_the_leaderboard_keeps_its_ranking_and_refuses_a_bad_one(table):
    table.play()
    board = group_page(table, "/records", by="points", least=2)
    assert "By total points, with 2 games or more" in board
    assert "– Ann 1 1 1.0 75" in board
    assert "By total points, with 2" in board.follow("period=tonight")
    for query, cause in (({"by": "luck"}, "“wins”"), ({"least": "²"}, "whole number")):
        refused = group_page(table, "/records", **query)
        assert (refused.status, cause in refused) == (400, True)
