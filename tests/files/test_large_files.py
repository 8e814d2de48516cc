"""What is larger than any real file is refused before it is checked, and real ones are not."""

import json
from io import BytesIO

import pytest

from scorekeeper.files import json_reader
from scorekeeper.files.archive import write_archive
from scorekeeper.files.imports import Choices, Upload
from scorekeeper.files.json_reader import MAX_VALUE
from scorekeeper.golf.errors import GolfError
from tests.files.large import export_with, largest_game, list_of, object_of

MANY = 30_000


def games_in(data):
    return list(Upload(BytesIO(data), Choices()))


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("games.0.hands", list_of("{}", MANY)),
        ("games.0.seats", list_of("{}", MANY)),
        ("games.0.knockers", list_of("{}", MANY)),
        ("games.0.teams", list_of(list_of("0", 200), 200)),
        ("games.0.rules.wild", list_of("0", MANY)),
        ("games.0.rules.values", object_of("999", MANY)),
        ("games.0.rules.history", list_of("0", MANY)),
        ("games.0.hands.0", object_of("0", MANY)),
        ("games.0", object_of("0", MANY)),
        ("games.0.history.0.edits", list_of("{}", MANY)),
        ("games.0.history.0", object_of("0", MANY)),
        ("rule_sets", list_of("{}", MANY)),
        ("unknown", list_of("{}", MANY)),
    ],
    ids=lambda value: value[:25],
)
def test_every_list_and_object_is_counted_before_it_is_checked(path, text):
    with pytest.raises(GolfError, match="at most 20,000 values"):
        games_in(export_with(path, text))


def test_a_long_text_is_measured_before_it_is_tidied():
    with pytest.raises(GolfError, match="at most 20,000 characters"):
        games_in(export_with("games.0.title", f'"{"ab " * MANY}"'))


@pytest.mark.parametrize("path", ["games.0.history", "games.0.history.0.edits.0.part", "group"])
@pytest.mark.parametrize("depth", [300, 900, 100_000])
def test_deep_nesting_is_refused(path, depth):
    with pytest.raises(GolfError):
        games_in(export_with(path, "[" * depth + "]" * depth))


@pytest.mark.parametrize("chunk", [1, 1000])
@pytest.mark.parametrize("text", [r"\ud800", r"\udc00", r"\uD800\u0041", r"\\\ud800\ud800"])
def test_half_a_character_is_refused(monkeypatch, chunk, text):
    monkeypatch.setattr(json_reader, "_CHUNK", chunk)
    with pytest.raises(GolfError, match="character"):
        games_in(export_with("games.0.title", f'"{text}"'))


@pytest.mark.parametrize("chunk", [1, 1000])
@pytest.mark.parametrize("title", ["Cup 🏆", r"\ud800 is text"])
def test_whole_characters_and_backslashes_are_kept(monkeypatch, chunk, title):
    monkeypatch.setattr(json_reader, "_CHUNK", chunk)
    (read,) = games_in(export_with("games.0.title", json.dumps(title)))
    assert read.game.title == title


@pytest.mark.parametrize("token", ["1", '"'])
@pytest.mark.long
def test_an_endless_number_or_text_is_refused_before_it_is_all_read(token):
    file = BytesIO(export_with("games.0.title", token + "1" * 2 * MAX_VALUE))
    with pytest.raises(GolfError, match="at most 16 MB"):
        list(Upload(file, Choices()))
    assert file.tell() < MAX_VALUE + 1_000_000


@pytest.mark.parametrize("before", ['"group"', '{"id"'])
def test_padding_counts_towards_no_limit(before):
    file = export_with("games.0.title", '"Cup"').decode()
    padded = file.replace(before, " " * 2 * MAX_VALUE + before)
    assert len(padded) > 2 * MAX_VALUE
    assert games_in(padded.encode()) == games_in(file.encode())


def test_a_game_of_many_long_texts_is_refused_for_its_size():
    with pytest.raises(GolfError, match="at most 16 MB"):
        games_in(export_with("games.0.history", list_of(f'"{"a" * 10_000}"', 2000)))


def test_millions_of_values_are_refused_before_they_are_all_read():
    file = BytesIO(export_with("games.0.history", list_of("{}", 5_000_000)))
    with pytest.raises(GolfError, match="at most 1,200,000 values"):
        list(Upload(file, Choices()))
    assert file.tell() < 4_000_000


@pytest.mark.parametrize("corrections", [2000, pytest.param(56_000, marks=pytest.mark.long)])
def test_the_largest_game_opens_whole(corrections):
    game = largest_game(corrections)
    file = write_archive("Club", [game])
    assert len(file) < MAX_VALUE
    (read,) = games_in(file)
    assert (read.game.hands, read.history) == (game.game.hands, game.history)
