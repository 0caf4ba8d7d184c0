import asyncio
import inspect
import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import PATIENCE
from tools import programs
from tools.environment import ROOT

settings.register_profile("suite", deadline=None, derandomize=True, database=None)
settings.load_profile("suite")
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def program():
    """Gives the path of an outside program. Without it the test is skipped, or in CI fails."""

    def find(name):
        if path := programs.find(name):
            return path
        return (pytest.fail if programs.REQUIRED else pytest.skip)(programs.how_to_get(name))

    return find


@pytest.fixture(scope="session")
def browser(program):
    chromium = program("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture(autouse=True)
def room_for_an_event_loop(request):
    """Playwright leaves its loop marked as running, which would stop `asyncio.run` in any later test."""
    playwrights = None if "browser" in request.fixturenames else asyncio._get_running_loop()
    if playwrights:
        asyncio._set_running_loop(None)
    yield
    if playwrights:
        asyncio._set_running_loop(playwrights)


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
def no_logged_faults(request, caplog):
    """The application survives its own faults, so a logged one fails any test that does not read the log."""
    yield
    if "caplog" not in inspect.signature(request.function).parameters:
        assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []
