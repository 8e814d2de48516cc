"""Boasts, the leaderboard and a player's figures."""

from scorekeeper.golf.boasts import Streak, boasts, usually_plays_on
from scorekeeper.golf.game import moves
from scorekeeper.golf.leaderboard import leaderboard
from scorekeeper.golf.summary import CardCounts
from scorekeeper.text.boasts import word_boasts
from scorekeeper.text.terms import Terms
from tests.golf.tables import play
from tests.golf.test_records import records


def game(*totals, **rules):
    return play(totals, holes=1, **rules)


def said(*games):
    *earlier, last = records(*games).games
    found = word_boasts(boasts(last, earlier), Terms.GOLF, None)
    return [(boast.title, boast.note) for boast in found]


def test_a_first_game_and_an_ordinary_one_have_nothing_to_say():
    assert said(game(1, 9)) == []
    assert said(game(1, 2), game(1, 2), game(1, 2), game(9, 8)) == []


def test_the_rarest_comes_first():
    assert said(game(9, 30), game(8, 30), game(2, 20)) == [
        ("A new record for Ann", "The best was Ann’s 8, on 2 Jun 2025"),
        ("A personal best for Bob", "20, down from 30"),
        ("3 wins in a row for Ann", "Wins: Ann 3"),
    ]


def test_the_series_is_news_when_its_lead_changes():
    level = (game(1, 2), game(9, 8))
    assert said(*level) == [("A share of the series lead for Bob", "Wins: Ann 1 · Bob 1")]
    assert said(*level, game(8, 9)) == [("The series lead goes to Ann", "Wins: Ann 2 · Bob 1")]


def test_a_record_hole_is_named_when_the_game_is_no_record():
    first, second = play((5, 5), (5, 6), holes=2), play((-4, 9), (30, 9), holes=2)
    assert said(first, second)[0][0] == "A record hole: −4 for Ann"


def test_a_streak_goes_on_past_a_game_that_its_player_missed():
    *earlier, last = records(game(1, 2), game(1, 2, names=("Bob", "Cy")), game(1, 2)).games
    assert boasts(last, earlier).streak == Streak(2, ["Ann"])


def test_games_to_a_total_are_compared_however_many_holes_they_took():
    short, long = play((5, 100), target=100), play((30, 50), (30, 50), target=100)
    assert said(short, long, play((20, 50), (25, 50), target=100))[0][0].startswith("3 wins")
    assert said(long, short)[0] == ("A new record for Ann", "The best was Ann’s 60, on 1 Jun 2025")


def test_draws_make_no_streak():
    assert said(game(10, 10), game(10, 10)) == []


def test_leaving_early_earns_no_place_by_points():
    left = moves.leave(play((5, 6, 1), (5, 6), holes=2), 3, 1)
    board = [(place, p.name, p.total_points) for place, p in leaderboard(records(left), "points")]
    assert board == [(1, "Ann", 10), (2, "Bob", 12), (None, "Cara", 0)]


def test_a_provisional_result_boasts_of_nothing():
    assert said(game(9, 30), game(2, 20, knock={"fail_add": 10})) == []


def test_a_group_usually_plays_on_if_most_of_its_last_five_games_did():
    short, long = (play(*[(1, 2)] * holes, holes=holes) for holes in (9, 18))

    def plays_on(*games):
        *earlier, last = records(*games, short).games
        return usually_plays_on(last, earlier)

    assert [plays_on(), plays_on(long), plays_on(long, short)] == [False, True, False]
    assert plays_on(*[short] * 9, long, long, long)


def test_a_season_is_ranked_three_ways_with_a_least_number_of_games():
    season = records(
        game(1, 2, 50), game(1, 2, 50), game(90, 2, 1), game(7, 9, names=("Di", "Cara"))
    )

    def board(*how):
        return [(place, player.name) for place, player in leaderboard(season, *how)]

    assert board("wins") == [(1, "Ann"), (2, "Di"), (3, "Cara"), (4, "Bob")]
    assert board("place") == [(1, "Di"), (2, "Ann"), (3, "Bob"), (4, "Cara")]
    assert board("points") == [(1, "Bob"), (2, "Di"), (3, "Ann"), (4, "Cara")]
    assert board("place", 2) == [(1, "Ann"), (2, "Bob"), (3, "Cara"), (None, "Di")]
    assert [place for place, _ in leaderboard(records(game(1, 1, 5)))] == [1, 1, 3]


def test_a_players_streak_pairs_jokers_and_knocks_are_counted():
    hands = [("5 X 3 / 5 X 4", 9), ("5 X 3 / 6 7 8", 9), (9, 9)]
    knocking = play(*hands, preset="jokers", holes=3, knock={"fail_add": 10})
    for hole in (1, 2, 3):
        knocking = moves.set_knocker(knocking, hole, 1)
    ann = records(game(1, 2), game(1, 1), knocking, game(1, 2)).players["ann"]
    assert ann.longest_streak == 2
    assert ann.cards == CardCounts(hands=2, matches=2, jokers=3, knocks=3, knocks_won=2)
