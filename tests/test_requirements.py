"""Installing needs no compiler, and brings no Numba that has not been tried."""

import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.mark.parametrize(("machine", "newest"), [("x86_64", "0.62.1"), ("arm64", "0.68.1")])
def test_a_mac_gets_a_numba_that_has_a_wheel_for_it(machine, newest):
    mac, versions = (
        {"sys_platform": "darwin", "platform_machine": machine},
        ["0.62.1", "0.63.0", "0.68.1", "9"],
    )
    for needed in map(Requirement, PROJECT["dependencies"]):
        if needed.name == "numba" and (not needed.marker or needed.marker.evaluate(mac)):
            versions = list(needed.specifier.filter(versions))
    assert versions[-1] == newest
