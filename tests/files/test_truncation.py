import pytest

from scorekeeper.files.truncation import is_cut_short

WHOLE = r' {"a": [true, false, null, -1.5e+3], "b \"c\" \\": {"d": "Zo\u00eb \ud83c\udccf"}}'


def test_json_that_stops_anywhere_is_cut_short():
    assert [end for end in range(len(WHOLE) + 1) if not is_cut_short(WHOLE[:end])] == [len(WHOLE)]


@pytest.mark.parametrize(
    "text",
    ['{"a": 1 "b": 2}', '{"a": [1}', '{"a": 1} t', '{"a": EOF}', "[" * 100_000, "9" * 5000],
    ids=["no comma", "wrong bracket", "more after it", "a stray word", "too deep", "too long"],
)
def test_other_damage_is_not(text):
    assert not is_cut_short(text)
