"""Which backups are kept, and how `restore` lists them."""

import os
import shutil
from datetime import datetime

import pytest

from scorekeeper.store import backup, backup_files, erasing, groups
from tests.commands import refusal, run
from tests.server.tools import ROOT
from tests.table import Table


@pytest.fixture
def app(make_app, tmp_path):
    return make_app(DATA=tmp_path)


@pytest.fixture
def table(client):
    return Table.start(client)


@pytest.fixture
def file(app, tmp_path):
    return tmp_path / "scorekeeper.sqlite3"


@pytest.fixture
def back_up_on(file, monkeypatch):
    """Makes a backup at noon on a day of January 2020, and returns the newest file."""

    def back_up(day, database=file):
        class Then(datetime):
            @classmethod
            def now(cls):
                return cls(2020, 1, day, 12)

        with monkeypatch.context() as clock:
            for module in (backup, backup_files):
                clock.setattr(module, "datetime", Then)
            backup.back_up_now(database)
        return backup_files.listed(database)[0].file

    return back_up


def days(file):
    return [each.made_at.day for each in reversed(backup_files.listed(file))]


def test_many_stops_in_a_day_overwrite_nothing_and_push_out_no_earlier_day(table, file, back_up_on):
    first = [back_up_on(day) for day in range(1, 7)]
    before = [each.read_bytes() for each in first]
    for total in range(12):
        table.enter("Ann", total)
        back_up_on(7)
    assert days(file) == [1, 2, 3, 4, 5, 6] + [7] * 12
    assert [each.read_bytes() for each in first] == before


def test_a_stop_with_nothing_changed_adds_no_backup(table, file, back_up_on):
    assert back_up_on(1) == back_up_on(1)
    table.enter("Ann", 5)
    assert back_up_on(1) == back_up_on(1)
    assert days(file) == [1, 1]


def test_the_last_seven_days_that_have_backups_are_kept(client, file, back_up_on):
    for day in range(1, 30, 3):
        Table.start(client).enter("Ann", 5)
        back_up_on(day)
    assert days(file) == [10, 13, 16, 19, 22, 25, 28]


def test_the_last_backup_of_lost_games_outlives_any_number_of_days(
    table, make_app, file, back_up_on, tmp_path
):
    table.enter("Ann", 5)
    back_up_on(1)
    back_up_on(2)
    afresh = make_app(DATA=tmp_path / "afresh").test_client()
    moved = tmp_path / "afresh" / file.name
    shutil.move(tmp_path / "backups", moved.parent)
    for day in range(3, 13):
        Table.start(afresh).enter("Ann", 5)
        back_up_on(day, moved)
    assert days(moved) == [2, 6, 7, 8, 9, 10, 11, 12]


def test_an_erased_group_leaves_the_backups_a_week_after_it_is_purged(app, table, file, back_up_on):
    table.enter("Ann", 5)
    back_up_on(1)
    with app.app_context():
        erasing.erase(group_id := groups.find(table.key).group.id)
        back_up_on(2)
        erasing.purge(group_id)
    for day in range(3, 10):
        back_up_on(day)
    assert days(file) == [3, 4, 5, 6, 7, 8, 9]


def test_backups_from_when_the_clock_was_ahead_push_out_none(table, file, back_up_on):
    for day in (*range(20, 27), 1, 2):
        back_up_on(day)
    assert days(file) == [1, 2, *range(20, 27)]


def test_the_last_releases_backups_are_listed_restored_and_kept(file, back_up_on, tmp_path):
    routine = [f"daily-2019-12-0{day}" for day in range(1, 8)] + ["at-stop-2019-12-07"]
    lasting = ["before-upgrade-from-format-3", "kept-2019-11-01-090000-again"]
    lasting += ["replaced-2019-11-02-090000"]
    others = ["mine.sqlite3", "scorekeeper-daily-mine.sqlite3", "club-daily-2019-01-01.sqlite3"]
    names = [f"scorekeeper-{name}.sqlite3" for name in (*lasting, *routine)]
    (folder := tmp_path / "backups").mkdir()
    for number, name in enumerate([*others, *names]):
        shutil.copy(ROOT / "tests/fixtures/v4.sqlite3", folder / name)
        written = datetime(2019, 12, min(max(number - 5, 1), 7), number).astimezone()
        os.utime(folder / name, (written.timestamp(),) * 2)

    listing = run("restore", "--data", tmp_path).stdout
    games = backup_files.count_games(folder / names[0])
    rows = {row[-1]: row[3] for row in map(str.split, listing.splitlines()[3:-3])}
    assert (rows, games > 0) == (dict.fromkeys(names, str(games)), True)
    assert names[-1] in listing.splitlines()[-1]
    restored = run("restore", folder / names[-1], "--data", tmp_path / "elsewhere")
    assert f"Restored {games} games" in restored.stdout

    # The database has none of their games, so the last of them stays.
    for day in range(1, 9):
        back_up_on(day)
    left = {each.name for each in folder.glob("*.sqlite3") if "-auto-" not in each.name}
    assert left == {*others, *names[:3], names[-1]}


def test_a_backup_that_cannot_be_read_is_listed_and_left_alone(table, file, back_up_on, tmp_path):
    assert "no backups" in refusal(run("restore", "--data", tmp_path), 1)
    back_up_on(1).write_bytes(bytes(8192))
    for day in range(2, 10):
        back_up_on(day)
    assert days(file) == [1, 3, 4, 5, 6, 7, 8, 9]
    rows = [line.split()[:5] for line in run("restore", "--data", tmp_path).stdout.splitlines()]
    assert rows[3] == ["2020-01-09", "12:00", "1", "1", "0"]
    assert rows[10] == ["2020-01-01", "12:00", "?", "?", "?"]
