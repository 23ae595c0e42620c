import pytest


@pytest.fixture(autouse=True)
def application(qapp):
    """Text cannot be measured without one."""
