import os

import pytest

pytest.register_assert_rewrite("support")

from support.lab import Lab  # noqa: E402


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    return Lab((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "lab")


@pytest.fixture
def as_root():
    if os.geteuid() != 0:
        pytest.skip("only root may use this machine's tracepoints and kernel symbols")
