import inspect

import pytest

from tests.server.seated import serving


@pytest.fixture
def client(tmp_path, request, caplog):
    """The server survives its own faults, so a logged one fails any test that does not read the log."""
    with serving(tmp_path) as client:
        yield client
    if "caplog" not in inspect.signature(request.function).parameters:
        assert [record.getMessage() for record in caplog.get_records("call") if record.exc_info] == []
