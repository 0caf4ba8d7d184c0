"""The option that gives a daily game its date."""

from contextlib import suppress
from datetime import date

from stoher.engine.options import Option
from stoher.engine.script import Event
from stoher.engine.text import Text


class Day(Option[str]):
    """A date, written as 2027-01-31. If none is given, it is today's on this computer."""

    control = "day"

    def __init__(self) -> None:
        super().__init__("today", Text("Date"))

    def checked(self, value: object, players: int) -> str:
        """A match keeps the date itself, so that its record opens the same on any later day."""
        return super().checked(date.today().isoformat() if value == self.default else value, players)

    def allows(self, value: object, players: int) -> bool:
        with suppress(ValueError):
            return isinstance(value, str) and date.fromisoformat(value).isoformat() == value
        return False

    def allowed(self, players: int) -> Text:
        return Text("a date that exists, written like 2027-01-31")

    def read(self, typed: str) -> str:
        return typed

    def show(self, value: str) -> Text:
        day = date.fromisoformat(value)
        return Text(
            "{weekday} {date} {year}", weekday=_WEEKDAYS[day.weekday()], date=_in_month(day), year=day.year
        )

    def announced(self, value: str) -> Event:
        """For the start of the game."""
        return Event("day", "The game for {day}.", day=self.show(value))


_WEEKDAYS = [
    Text("Monday"),
    Text("Tuesday"),
    Text("Wednesday"),
    Text("Thursday"),
    Text("Friday"),
    Text("Saturday"),
    Text("Sunday"),
]


def _in_month(day: date) -> Text:
    """Czech declines the month after a number, so each month has its own phrase."""
    return [
        Text("{day} January", day=day.day),
        Text("{day} February", day=day.day),
        Text("{day} March", day=day.day),
        Text("{day} April", day=day.day),
        Text("{day} May", day=day.day),
        Text("{day} June", day=day.day),
        Text("{day} July", day=day.day),
        Text("{day} August", day=day.day),
        Text("{day} September", day=day.day),
        Text("{day} October", day=day.day),
        Text("{day} November", day=day.day),
        Text("{day} December", day=day.day),
    ][day.month - 1]
