"""The letters on a jack, a queen and a king, which differ from one country's cards to another's.

Only pages use them. What is stored, exported or given by the API is always in English letters.
"""

import re
from copy import copy

from scorekeeper.golf.errors import quoted
from scorekeeper.golf.messages import Message
from scorekeeper.golf.rules.cards import ALL_CARDS, Card
from scorekeeper.text import cards
from scorekeeper.text.language import pgettext

ENGLISH = "JQK"
CHOICES = (ENGLISH, "BDK", "VDR")
_WORD = re.compile(r"[^\s,;/|]+")
_COURT_CARD = re.compile(r"\b(?:[JQK]|OJ|QS|RK)\b")
_DIAMOND = re.compile(r"\b(\d+|[ATJQK])D\b", re.IGNORECASE)
_SUITED = {"OJ": "J♠", "QS": "Q♠", "RK": "K♥"}


def usual_letters() -> str:
    return pgettext("card letters", "JQK")


def face(card: Card, letters: str) -> str:
    return cards.face(card).translate(str.maketrans(ENGLISH, letters))


def write_letters(text: str, letters: str) -> str:
    """Cards in the English notation, as someone with those letters would type them."""
    if letters == ENGLISH:
        return text
    table = str.maketrans(ENGLISH, letters)
    text = _DIAMOND.sub(r"\1♦", text)
    return _COURT_CARD.sub(lambda card: _SUITED.get(card[0], card[0]).translate(table), text)


def read_letters(typed: str, letters: str) -> str:
    """A hand as someone typed it, with those letters and the reader's names of cards in English."""
    named = {str(cards.card_name(card)).upper(): card for card in ALL_CARDS}
    run = re.compile(rf"[\dATX*★♠♥♦♣{letters}\ufe0f]+")

    def read(word: re.Match[str]) -> str:
        text = word[0].upper()
        # With a D for the queen, KD is two cards and not a diamond.
        if letters != ENGLISH and text not in ALL_CARDS and run.fullmatch(text):
            return text.translate(str.maketrans(letters, ENGLISH))
        name = text.rstrip("♠♥♦♣\ufe0f")
        return named[name] + text[len(name) :] if name in named else word[0]

    return _WORD.sub(read, typed)


def as_typed(refusal: Message, typed: str, letters: str) -> Message:
    """A refusal of what `read_letters` gave, which quotes the word that was really typed."""
    own = copy(refusal)
    own.facts = {
        name: write_letters(fact, letters) if isinstance(fact, str) else fact
        for name, fact in refusal.facts.items()
    }
    for word in _WORD.findall(typed):
        if str(quoted(read_letters(word, letters))) == str(refusal.facts.get("text")):
            own.facts["text"] = quoted(word)
    return own
