"""The page of columns, what a group remembers of it, and sheets that are corrected afterwards."""

import pytest

from tests.files.seasons import workbook
from tests.table import Table, everything
from tests.web.pages import group_page, visit
from tests.web.test_importing_seasons import bring, preview

KITTY = "Date,Ann,Bob,Kitty\n2024-03-01,71,55,40\n2024-03-08,48,62,35\n"
CARD = "1 March 2024\nHole,Ann,Bob\n1,17,4\n2,0,12\n3,8,3\n"


def choose(page, *answers):
    for answer in answers:
        page = page.send("/answer", answer=answer)
    return page


def latest(table, answer):
    found = Table(table.client, answer.json)
    return dict(zip(found.each("name"), found.each("total"), strict=True))


def test_a_column_that_was_skipped_stays_so_in_a_copy_with_another_player(table):
    shown = preview(table, KITTY)
    assert "Kitty wins on 35" in shown
    assert "2 games imported" in choose(shown, "t1.1.role3=skip").send("/save")
    april = "Golf\nDate,Ann,Bob,Cara,Kitty\n2024-03-08,48,62,,35\n2024-04-05,60,50,70,30\n"
    answer = bring(table, april)
    assert (answer.json["added"], latest(table, answer)) == (1, {"Ann": 60, "Bob": 50, "Cara": 70})
    other = Table.start(table.client)
    assert "Kitty" in latest(other, bring(other, april))


def test_a_line_that_was_left_out_is_remembered_by_its_name(table):
    rows = "Player,1,2\nAnn,7,1\nBob,5,5\nKitty,4,0\n"
    choose(preview(table, rows), "t1.1.row4=skip").send("/save")
    answer = bring(table, "Player,1,2,3\nKitty,4,3,5\nAnn,7,4,8\nBob,9,6,2\n")
    assert latest(table, answer) == {"Ann": 19, "Bob": 17}


def test_nothing_is_remembered_until_the_games_are_imported(app, table):
    before = everything(app)
    choose(preview(table, KITTY), "t1.1.role3=skip")
    assert everything(app) == before


def test_the_order_of_dates_and_the_encoding_are_remembered(table):
    rows = "Date,Åsa,Zoë\n1/2/2024,70,60\n"
    choose(preview(table, rows.encode("cp850")), "encoding=cp850", "dates=mdy").send("/save")
    answer = bring(table, f"{rows}1/9/2024,50,55\n".encode("cp850"))
    assert (answer.json["added"], latest(table, answer)) == (1, {"Åsa": 50, "Zoë": 55})
    assert Table(table.client, answer.json).state["started_at"].startswith("2024-01-09")


@pytest.mark.parametrize(
    ("text", "answers", "result"),
    [
        ("Wer,Wie viel\nAnn,70\nBob,60\n", ["t1.1.role0=name", "t1.1.role1=score"], "Ann 70"),
        (
            "Ann 70\nBob 60\n",
            ["separator=space", "t1.1.top=-1", "t1.1.role0=name", "t1.1.role1=score"],
            "Ann 70",
        ),
        ("Hole,Ann,Bob\n1,17,4\nPenalty,5,0\n2,0,12\n", ["t1.1.row3=skip"], "Bob 16, Ann 17"),
    ],
)
def test_a_refusal_leads_to_the_columns_where_it_can_be_put_right(table, text, answers, result):
    refused = preview(table, text)
    assert (refused.status, "Check the columns" in refused) == (400, True)
    assert result in choose(refused, *answers)


def test_scores_with_no_headings_can_be_given_their_players(table):
    roles = ["t1.1.top=-1", "t1.1.role0=player", "t1.1.role1=player"]
    shown = choose(preview(table, "17,4\n0,12\n"), *roles)
    named = shown.send("/answer", **{"typed:t1.1.name0": "Ann", "typed:t1.1.name1": "Bob"})
    assert "Bob wins on 16" in named


def test_turning_a_table_forgets_the_roles_of_its_old_columns(table):
    shown = choose(preview(table, KITTY), "t1.1.role1=skip", "t1.1.turned=yes", "t1.1.turned=no")
    assert "Kitty 35, Ann 48" in shown


@pytest.mark.parametrize(("rows", "slip", "right"), [(KITTY, ",48,", ",18,"), (CARD, "17,", "1,")])
def test_a_score_that_is_corrected_in_the_sheet_corrects_its_game(app, table, rows, slip, right):
    game = Table(table.client, bring(table, rows).json)
    count, fixed = len(everything(app)["games"]), rows.replace(slip, right)
    assert "corrected=same or corrected=new" in bring(table, fixed).json["error"]
    asked = preview(table, fixed)
    assert "Answer that first" in asked.send("/save")
    agreed = choose(asked, "corrected=same")
    assert "1 game corrected" in agreed.send("/save")
    assert agreed.send("/save").status == 200
    assert game.state["headline"].startswith("Ann wins")
    assert (bring(table, fixed).json["added"], len(everything(app)["games"])) == (0, count)


def test_a_second_game_of_one_evening_with_an_equal_total_is_added(table):
    bring(table, "Date,Ann,Bob\n2024-03-01,70,60\n")
    assert bring(table, "Date,Ann,Bob\n2024-03-01,70,81\n").json["added"] == 1


def test_a_game_with_holes_takes_a_corrected_date_if_wanted(table):
    game = Table(table.client, bring(table, CARD).json)
    shown = preview(table, CARD.replace("1 March", "8 March"))
    assert "Already here 1 Mar 2024" in shown
    taken = choose(shown, "alike=same")
    assert "Corrected 8 Mar 2024" in taken
    taken.send("/save")
    assert game.state["started_at"].startswith("2024-03-08")


def test_a_results_length_is_kept_through_our_workbook(client, table):
    bring(table, "Date,Holes,Ann,Bob\n2024-03-01,4,21,25\n2024-03-08,18,140,162\n")
    file = client.get(f"/api{table.group_url}/export.xlsx").data
    for group in table, Table(client, client.post("/api/import", data=file).json):
        records = group_page(group, "/records")
        assert all(best in records for best in ("Best 4 holes 21", "Best 18 holes 140"))


def test_a_date_that_is_still_to_come_is_asked_about(table):
    rows = "Date,Ann,Bob\n2024-03-01,70,60\n2062-03-08,50,55\n"
    assert "future=undated or future=skip" in bring(table, rows).json["error"]
    assert "Ann wins on 50 No date" in preview(table, rows)
    assert bring(table, rows, future="skip").json["added"] == 1


def test_a_new_group_can_be_named(client):
    shown = visit(client, "/import").send(
        file=workbook({"Golf": [["Player", "Total"], ["Ann", 70], ["Bob", 60]]})
    )
    made = shown.send("/save", name="Tuesday club")
    assert "Tuesday club" in visit(client, "/".join(made.path.split("/")[:3]))
    named = client.post("/api/import?name=Cabin", data=CARD).json
    assert "Cabin" in group_page(Table(client, named))


def test_one_row_that_was_left_out_does_not_take_its_players_other_rows(table):
    rows = "Player,Date,Score\nAnn,2024-03-01,9\nBob,2024-03-01,50\nCy,2024-03-01,60\n"
    rows += "Ann,2024-03-08,40\nBob,2024-03-08,55\n"
    choose(preview(table, rows), "t1.1.row2=skip").send("/save")
    answer = bring(table, f"{rows}Ann,2024-03-15,20\nBob,2024-03-15,49\n")
    assert (answer.json["added"], latest(table, answer)) == (1, {"Ann": 20, "Bob": 49})


def test_what_is_remembered_gives_way_to_a_sheet_that_plainly_differs(table):
    running = "Hole,Ann,Bob\n1,5,4\n2,9,14\n3,20,15\n4,22,30\n"
    choose(preview(table, running), "t1.1.scores=running").send("/save")
    assert latest(
        table, bring(table, running.replace("\n1,5,4", "\n1,1,2").replace("22,30", "62,70"))
    ) == {"Ann": 62, "Bob": 70}
    own = "Hole,Ann,Bob\n1,15,4\n2,3,14\n3,20,2\n4,2,9\n"
    assert latest(table, bring(table, own)) == {"Ann": 40, "Bob": 29}
    choose(preview(table, "Date,Ann,Bob\n1/2/2024,61,48\n"), "dates=dmy").send("/save")
    assert bring(table, "Date,Ann,Bob\n5/6/2024,71,58\n5/13/2024,44,39\n").json["added"] == 2


def test_names_for_a_sheet_with_no_headings_stay_off_one_that_has_its_own(table):
    roles = ["t1.1.top=-1", "t1.1.role1=player:Ann", "t1.1.role2=player:Bob"]
    choose(preview(table, "2024-03-01,61,48\n2024-03-08,44,39\n"), *roles).send("/save")
    assert latest(table, bring(table, "2024-03-15,50,60\n")) == {"Ann": 50, "Bob": 60}
    assert latest(table, bring(table, "Date,Cy,Di\n2024-04-05,55,66\n")) == {"Cy": 55, "Di": 66}


def test_a_column_that_is_skipped_after_an_import_replaces_its_games(table):
    bring(table, KITTY)
    asked = choose(preview(table, KITTY), "t1.1.role3=skip")
    assert "2024-03-01: Kitty 40 → absent" in asked
    games = choose(asked, "corrected=same").send("/save")
    assert ("Ann wins on 48" in games, "Kitty wins" in games) == (True, False)


def test_a_correction_is_not_added_as_a_game_if_its_game_changed_meanwhile(table):
    game = Table(table.client, bring(table, CARD).json)
    agreed = choose(preview(table, CARD.replace("17,", "1,")), "corrected=same")
    game.enter("Bob", 30)
    assert "has changed here" in agreed.send("/save")


def test_a_faulty_tab_that_was_left_out_is_read_once_it_is_mended(table):
    def book(score):
        rows = {"Jan": ["2024-01-08", 70, 60], "Feb": ["2024-02-08", score, 55]}
        return workbook({name: [["Date", "Ann", "Bob"], row] for name, row in rows.items()})

    choose(preview(table, book("3x9")), "tab2=skip").send("/save")
    assert [bring(table, book(score)).json["added"] for score in ("3x9", 39)] == [0, 1]


def test_the_api_does_not_double_a_sheets_games_for_a_column_that_is_now_skipped(table):
    bring(table, KITTY)
    assert "corrected=same" in bring(table, KITTY, columns="date,player,player,skip").json["error"]


def test_choosing_the_heading_row_finds_the_way_round_again(table):
    assert "Kitty wins on 35" in choose(preview(table, f"Us,Mum,Dad,Kid\n{KITTY}"), "t1.1.top=2")


def test_the_tables_below_follow_the_first_one_when_it_is_turned(table):
    rows = "Week,1,2\nHole,Ann,Bob\n1,17,4\n2,0,12\n\nHole,Cy,Di\n1,3,9\n2,5,1\n"
    shown = choose(preview(table, rows), "t1.1.turned=no")
    assert ("Bob wins on 16" in shown, "Cy wins on 8" in shown) == (True, True)
    shown.send("/save")
    assert latest(table, bring(table, rows.replace("2,5,1", "2,5,1\n\nHole,Eve,Jo\n1,6,2"))) == {
        "Eve": 6,
        "Jo": 2,
    }


def test_a_correction_holds_for_the_like_cards_below_it(table):
    cards = "".join(f"Hole,Ann,Bob,Kitty\n1,{n},4,0\n2,7,12,1\n\n" for n in (17, 3))
    shown = choose(preview(table, cards), "t1.1.role3=skip")
    assert ("Ann wins on 10" in shown, "Kitty wins" in shown) == (True, False)
    shown.send("/save")
    assert bring(table, cards).json["added"] == 0


def test_an_encoding_is_remembered_when_the_first_line_grows(table):
    first = "Player,2024-03-01\nZoë,70\nÅsa,60\n".encode("cp850")
    choose(preview(table, first), "encoding=cp850").send("/save")
    later = "Player,2024-03-01,2024-03-08\nZoë,70,50\nÅsa,60,55\n".encode("cp850")
    assert latest(table, bring(table, later)) == {"Zoë": 50, "Åsa": 55}


def test_the_chosen_heading_holds_over_a_second_row_of_words(table):
    shown = preview(table, "Date,Ann,Bob\n,Mum,Dad\n2024-03-01,71,55\n")
    assert "Bob wins on 55" in choose(shown, "t1.1.top=1", "t1.1.row2=skip")
