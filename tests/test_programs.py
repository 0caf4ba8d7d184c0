"""An outside program that is missing is named, and in CI is never a reason to skip."""

import pytest

from tools import programs


@pytest.mark.parametrize(
    ("is_required", "outcome"), [(False, pytest.skip.Exception), (True, pytest.fail.Exception)]
)
def test_a_missing_engine_is_named(program, monkeypatch, is_required, outcome):
    monkeypatch.setitem(programs.PROGRAMS, "WebKitGTK", (["no-such-program"], "webkit2gtk-driver"))
    monkeypatch.setattr(programs, "REQUIRED", is_required)
    assert "WebKitGTK" in programs.missing()
    with pytest.raises(
        (pytest.skip.Exception, pytest.fail.Exception), match=r"WebKitGTK.*apt install"
    ) as end:
        program("WebKitGTK")
    assert end.type is outcome
