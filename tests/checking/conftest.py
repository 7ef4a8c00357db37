import pytest

from tests.checking.isle import Isle


@pytest.fixture
def isle():
    return Isle()
