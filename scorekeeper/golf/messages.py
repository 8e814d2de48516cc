"""What the game has to say, before `text` words it in someone's language."""


class Message:
    """Its English is its id in the catalogues, and names each fact in braces."""

    def __init__(self, english: str, /, **facts: object) -> None:
        self.english, self.facts = english, facts

    def __str__(self) -> str:
        return self.english.format(**self.facts)


class Plural(Message):
    """A message whose form depends on its `count`."""

    def __init__(self, singular: str, plural: str, count: int, /, **facts: object) -> None:
        super().__init__(singular if count == 1 else plural, count=count, **facts)
        self.singular, self.plural, self.count = singular, plural, count
