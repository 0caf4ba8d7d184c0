"""How a browser reaches its household. There are no accounts: a random cookie stands for the device.

A new device has a household of its own, which takes no room until something is kept in it. With a code from
another device, it joins that one's household instead.
"""

import re
import secrets
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from typing_extensions import TypedDict

from stoher.app import Application, Caller, data, tokens
from stoher.app.errors import Conflict, Forbidden, NotFound
from stoher.app.household.facts import HouseholdId, milliseconds
from stoher.app.household.home import NO_HOUSEHOLD
from stoher.app.protocols import Clock
from stoher.engine import Refusal, Text
from stoher.server import limits
from stoher.server.storage import devices as rows
from stoher.server.storage.store import SqlStore

_WRONG_CODE = Text("No family has that code. Check the digits, or ask for a new code.")
# Most browsers also claim to be those that come after them here.
_BROWSERS = {"Edg": "Edge", "Firefox|FxiOS": "Firefox", "Chrome|CriOS": "Chrome", "Safari": "Safari"}
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")}


class Device(NamedTuple):
    caller: Caller
    id: str | None  # The hash of its cookie, if it sent one.
    user_agent: str


class ListedDevice(TypedDict):
    id: str
    label: str
    """Its system and browser, as far as they are known."""
    added: int
    is_this: bool


class DeviceList(TypedDict):
    devices: list[ListedDevice]


class FoundHousehold(TypedDict):
    people: list[str]
    brings_games: bool
    """Whether this device's people and games would come along. They stay if it shares them with another."""


class Devices:
    def __init__(self, store: SqlStore, app: Application, clock: Clock) -> None:
        self._store = store
        self._app = app
        self._clock = clock

    async def household_of(self, device_id: str) -> HouseholdId:
        row = await self._store.read(partial(rows.get, device_id=device_id))
        return row.household if row else tokens.hashed(f"household of {device_id}")

    async def list_devices(self, device: Device) -> DeviceList:
        own = self._row(device)
        return DeviceList(
            devices=[
                ListedDevice(id=_shown_id(row), label=row.label, added=row.added, is_this=row.id == own.id)
                for row in await self._fellows(own) or [own]
            ]
        )

    async def invite_device(self, device: Device) -> data.Code:
        """A code with which one device can join. It replaces this device's last code."""
        if len(await self._fellows(own := self._row(device))) >= limits.DEVICES:
            raise Refusal(Text("A family may have at most {most} devices. Remove one.", most=limits.DEVICES))
        code = tokens.new_code(limits.DEVICE_CODE_DIGITS)
        inviting = own._replace(code=code, expires=self._now() + milliseconds(limits.DEVICE_CODE_SECONDS))
        await self._store.write("", partial(rows.set_code, row=inviting))
        return data.Code(code=tokens.spaced(code))

    async def find_household(self, device: Device, code: str) -> FoundHousehold:
        """So that people see whose family it is before they join."""
        inviter = await self._inviter(own := self._row(device), code)
        overview = await self._app.household.get_overview(replace(device.caller, household=inviter.household))
        names = [person["name"] for person in overview["people"]]
        return FoundHousehold(people=names, brings_games=len(await self._fellows(own)) <= 1)

    async def join_household(self, device: Device, code: str) -> DeviceList:
        inviter = await self._inviter(own := self._row(device), code)
        if not await self._store.write("", partial(rows.use_code, code=tokens.digits_in(code))):
            raise NotFound(_WRONG_CODE)
        await self._store.write("", partial(rows.move, row=own, household=inviter.household))
        caller = replace(device.caller, household=inviter.household)
        return await self.list_devices(device._replace(caller=caller))

    async def remove_device(self, device: Device, device_id: str) -> DeviceList:
        """It is left with an empty household. The last device stays, or nobody could reach this one."""
        fellows = await self._fellows(own := self._row(device))
        if not (row := next((row for row in fellows if _shown_id(row) == device_id), None)):
            raise NotFound(Text("That device is no longer in the family."))
        if len(fellows) == 1:
            raise Conflict(Text("This is the family’s only device."))
        removed = rows.Row(row.id, secrets.token_hex(32), row.label, self._now())
        await self._store.write("", partial(rows.put, row=removed))
        caller = replace(device.caller, household=await self.household_of(own.id))
        return await self.list_devices(device._replace(caller=caller))

    def _row(self, device: Device) -> rows.Row:
        if not (device.id and device.caller.household):
            raise Forbidden(NO_HOUSEHOLD)
        return rows.Row(device.id, device.caller.household, _label(device.user_agent), self._now())

    def _now(self) -> int:
        return milliseconds(self._clock.now())

    async def _fellows(self, own: rows.Row) -> list[rows.Row]:
        return await self._store.read(partial(rows.in_household, household=own.household))

    async def _inviter(self, own: rows.Row, code: str) -> rows.Row:
        inviter = await self._store.read(
            partial(rows.with_code, code=tokens.digits_in(code), now=self._now())
        )
        if not inviter:
            raise NotFound(_WRONG_CODE)
        if inviter.household == own.household:
            raise Conflict(Text("This device is in that family already. Type the code on the other device."))
        return inviter


def _shown_id(row: rows.Row) -> str:
    """The whole id would give away the id of the household that the device began with."""
    return row.id[:16]


def _label(user_agent: str) -> str:
    found = (
        next((name for sign, name in names.items() if re.search(sign, user_agent)), None)
        for names in (_SYSTEMS, _BROWSERS)
    )
    return ", ".join(filter(None, found))
