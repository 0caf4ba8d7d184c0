"""The devices of a household. These routes serve the page, and may change."""

from fastapi import APIRouter, Request

from stoher.app import tokens
from stoher.server.dependencies import AllDevices, Limits, ThisDevice
from stoher.server.devices import DeviceList, FoundHousehold
from stoher.server.routes.seats import Invitation, TypedCode, invitation_to

router = APIRouter(prefix="/api/household", include_in_schema=False)


@router.get("/devices")
async def list_devices(devices: AllDevices, device: ThisDevice) -> DeviceList:
    return await devices.list_devices(device)


@router.delete("/devices/{device_id}")
async def remove_device(device_id: str, devices: AllDevices, device: ThisDevice) -> DeviceList:
    return await devices.remove_device(device, device_id)


@router.post("/invitation")
async def invite_device(request: Request, devices: AllDevices, device: ThisDevice) -> Invitation:
    code = (await devices.invite_device(device))["code"]
    return invitation_to(request, f"/join#{tokens.digits_in(code)}", code)


@router.post("/codes")
async def find_household(
    body: TypedCode, devices: AllDevices, device: ThisDevice, rate_limits: Limits
) -> FoundHousehold:
    with rate_limits.wrong_codes.charging_for_failure(device.caller.client):
        return await devices.find_household(device, body.code)


@router.post("/devices")
async def join_household(
    body: TypedCode, devices: AllDevices, device: ThisDevice, rate_limits: Limits
) -> DeviceList:
    with rate_limits.wrong_codes.charging_for_failure(device.caller.client):
        return await devices.join_household(device, body.code)
