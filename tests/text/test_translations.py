"""Every catalogue has every message of the source, and no other, with the same facts."""

import ast
import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from scorekeeper.text import letters
from scorekeeper.text.catalogues import FOLDER, catalogue, key, languages
from scorekeeper.text.language import FIELD, STYLES
from update_translations import PROJECT, SOURCES, extract

source = cache(extract)
EACH = pytest.mark.parametrize("code", languages()[1:])
MARKED = re.compile(r"""\b(?:_|rich|lazy|Message|Plural|[np]gettext|lazy_pgettext)\(\s*["']""")


def read(code):
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def listed(messages):
    return {(m.context, m.id): {file for file, _ in m.locations} for m in messages if m.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def facts(text):
    return {name for name, _ in FIELD.findall(text)}


def faults(message):
    """A form for one thing may do without the count."""
    wanted = facts(forms(message.id)[-1])
    for text in forms(message.string):
        if not text or message.fuzzy:
            yield "is not translated"
        elif facts(text) | {"count"} != wanted | {"count"} or not facts(text) <= wanted:
            yield "has other facts"
        elif not {style or None for _, style in FIELD.findall(text)} <= STYLES.keys():
            yield "has an unknown style"
        elif re.search("[{}]", FIELD.sub("", text)):
            yield "has a stray brace"
    if "count" in wanted and "count" not in facts(forms(message.string)[-1]):
        yield "lacks its count"


@EACH
def test_no_message_is_missing_or_stale(code):
    assert listed(read(code)) == listed(source()), "Run `make translations`."


@EACH
def test_each_translation_is_whole_and_has_the_same_facts(code):
    messages = read(code)
    assert [(m.id, fault) for m in messages if m.id for fault in faults(m)] == []
    assert {len(m.string) for m in messages if m.pluralizable} == {messages.num_plurals}
    assert catalogue(code).forms[key("JQK", "card letters")][0] in letters.CHOICES


@pytest.mark.parametrize(
    "wrong", ["", "{nom} gewinnt", "Gewinnt", "{name:fett}", "{name} {", "{name} {count}"]
)
def test_a_faulty_translation_is_noticed(wrong):
    assert list(faults(read("de").add("{name} wins", wrong)))


def test_the_extractor_passes_over_no_message():
    """Babel misses one that is nested in another's arguments."""
    found = {(file, forms(m.id)[0]) for m in source() for file, _ in m.locations}
    literal = r"""(?:"[^"\n]*"|'[^'\n]*')"""
    missed = []
    for file in (file for pattern in SOURCES for file in PROJECT.glob(pattern)):
        text, name = file.read_text(encoding="utf-8"), file.relative_to(PROJECT).as_posix()
        for call in MARKED.finditer(text):
            arguments = re.match(rf"(?:{literal}\s*,?\s*)+", text[call.end() - 1 :])[0]
            english = ast.literal_eval(f"[{arguments}]")["pgettext" in call[0]]
            missed += [(name, english)] * ((name, english) not in found)
    assert missed == []


def test_no_two_messages_share_a_key():
    keys = [key(forms(m.id)[0], m.context) for m in source()]
    assert len(keys) == len({*keys})


def test_the_phone_is_asked_only_for_styles_that_it_has():
    for code in languages()[1:]:
        own = catalogue(code)
        assert [name for name in own.on_phone if ":or}" in "".join(own.forms[name])] == []
