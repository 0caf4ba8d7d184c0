import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.browser.conftest import browser  # noqa: F401
from tests.site.devices import Device
from tests.site.hosting import FileHost
from tools.environment import ROOT


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id, program):
    """Built once, by whichever worker first needs it. STOHER_SITE can name one that is built already."""
    if ready := os.environ.get("STOHER_SITE"):
        return Path(ready)
    program("Node")
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "service-worker.js").exists():
            subprocess.run([sys.executable, "-m", "tools.site", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def file_host(built_site):
    host = FileHost(built_site)
    yield host
    host.stop()


@pytest.fixture
def new_device(file_host, tmp_path, program, browser):  # noqa: F811
    """Gives a browser of any engine that has never seen the site."""
    devices = []

    def start(engine="chromium", **more):
        profile = tmp_path / f"profile-{len(devices)}"
        profile.mkdir()
        devices.append(Device(engine, file_host.url, profile, program, browser, **more))
        return devices[-1]

    yield start
    for device in devices:
        device.close()
