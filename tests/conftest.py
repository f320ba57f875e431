import pytest
from hypothesis import settings

from redten.kernel.native import shipped_kernel

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def kernel():
    return shipped_kernel()
