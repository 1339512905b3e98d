import pytest

from tests.support import table


@pytest.fixture(params=["changsha", "yongfeng"])
def deal(request):
    """For the moments that are the same in both games."""
    return getattr(table, request.param)
