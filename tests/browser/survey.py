"""`./test --survey=FOLDER` runs the checks that are otherwise sampled in full, and makes contact sheets."""

import math
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

SHEET_WIDTH = 2000
SHEET_HEIGHT = 1400
CAPTION = 16


def pytest_addoption(parser):
    parser.addoption("--survey", type=Path, metavar="FOLDER", help=__doc__)


def pytest_configure(config):
    config.addinivalue_line("markers", "survey(cases, sample): runs `sample`, or with --survey all `cases`")


def pytest_generate_tests(metafunc):
    if (marker := metafunc.definition.get_closest_marker("survey")) and marker.args:
        names, cases = marker.args
        chosen = cases if metafunc.config.getoption("survey") else marker.kwargs["sample"]
        metafunc.parametrize(names, chosen, ids=lambda value: getattr(value, "id", None))


def pytest_collection_modifyitems(config, items):
    if config.getoption("survey"):
        items[:] = [item for item in items if item.get_closest_marker("survey")]
    else:  # With no cases, the mark keeps a test for the survey alone.
        items[:] = [item for item in items if all(mark.args for mark in item.iter_markers("survey"))]


@pytest.fixture
def survey_folder(request):
    return request.config.getoption("survey")


def pytest_sessionfinish(session):
    folder = session.config.getoption("survey")
    if folder and not hasattr(session.config, "workerinput"):
        make_contact_sheets(folder)


def make_contact_sheets(folder):
    """`FOLDER/webkit/320x553/*.png` become `FOLDER/webkit-320x553-01.png` and so on."""
    for pictures in folder.glob("*/*x*/"):
        width, height = map(int, pictures.name.split("x"))
        across = 4 if width > height else 8
        cell_width = SHEET_WIDTH // across
        cell_height = cell_width * height // width + CAPTION
        most = across * (SHEET_HEIGHT // cell_height)
        paths = sorted(pictures.glob("*.png"))
        for number, first in enumerate(range(0, len(paths), most), 1):
            shown = paths[first : first + most]
            sheet = Image.new("RGB", (SHEET_WIDTH, math.ceil(len(shown) / across) * cell_height), "white")
            for index, path in enumerate(shown):
                x, y = index % across * cell_width, index // across * cell_height
                ImageDraw.Draw(sheet).text((x, y + 2), path.stem, "black")
                with Image.open(path) as picture:
                    sheet.paste(picture.resize((cell_width - 4, cell_height - CAPTION)), (x, y + CAPTION))
            sheet.save(folder / f"{pictures.parent.name}-{pictures.name}-{number:02}.png")
