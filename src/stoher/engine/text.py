"""Messages. Each is kept as a key and values, and translated only when it is shown to somebody."""

from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any, Self


class Text:
    """A message. Its key is the English wording, with `{placeholders}` for the values.

    The values `player` and `other` are seats and `players` is several; they are spoken as names.
    Any other value is a number, a string, another `Text`, or a sequence of those.
    """

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def pattern(self, translations: NullTranslations) -> str:
        return translations.gettext(self.key)

    def __deepcopy__(self, memo: object) -> Self:
        """Messages are compared by identity, so a copy of a game must share them with the original."""
        return self

    def __str__(self) -> str:
        return Speaker().say(self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.key!r}, **{self.values!r})"


class Counted(Text):
    """A message whose form depends on the number `n`: 1 bod, 2 body, 5 bodů."""

    __slots__ = ("plural",)

    def __init__(self, key: str, plural: str, /, n: int, **values: Any) -> None:
        super().__init__(key, n=n, **values)
        self.plural = plural

    def pattern(self, translations: NullTranslations) -> str:
        return translations.ngettext(self.key, self.plural, abs(self.values["n"]))


class TaggedText(Text):
    """The same message as another, for a subclass that adds something to it."""

    __slots__ = ("_wording",)

    def __init__(self, wording: Text) -> None:
        super().__init__(wording.key, **wording.values)
        self._wording = wording

    def pattern(self, translations: NullTranslations) -> str:
        return self._wording.pattern(translations)


class Speaker:
    """Translates messages into one language, and replaces seats with the players' names."""

    def __init__(
        self, translations: NullTranslations | None = None, names: Sequence[str | None] = ()
    ) -> None:
        self.translations = translations or NullTranslations()
        self._names = names

    def say(self, text: Text) -> str:
        pattern = text.pattern(self.translations)
        if "{" not in pattern:
            return pattern
        spoken = {
            name: self._spoken(name, value) for name, value in text.values.items() if f"{{{name}}}" in pattern
        }
        return pattern.format_map(spoken)

    def name(self, seat: int) -> str:
        given = self._names[seat] if seat < len(self._names) else None
        return given or self.say(Text("Player {number}", number=seat + 1))

    def _spoken(self, name: str, value: Any) -> str:
        if isinstance(value, Text):
            return self.say(value)
        if isinstance(value, list | tuple):
            return self._listed([self._spoken(name, item) for item in value])
        return self.name(value) if name in {"player", "other", "players"} else str(value)

    def _listed(self, items: list[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.say(Text("{most} and {last}", most=", ".join(items[:-1]), last=items[-1]))
