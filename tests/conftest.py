import pytest
from hypothesis import settings

from redten.kernel.native import _compiled, shipped_kernel

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def kernel():
    return shipped_kernel()


def pytest_unconfigure():
    """Test modules outlive wasmtime's as Python exits, and it complains of any kernel that they still hold."""
    shipped_kernel.cache_clear()
    _compiled.cache_clear()
