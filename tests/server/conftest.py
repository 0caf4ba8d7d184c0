import pytest
from fastapi.testclient import TestClient

from stoher.server.app import create_app
from stoher.server.store import Store


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Store(tmp_path))) as client:
        yield client
