import os

import pytest

pytest.register_assert_rewrite("support")

from support.lab import Lab  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--without", action="append", default=[], metavar="MARKER",
                     help="leave out the tests with this marker, since ./dev has not prepared for them")


def markers_of(item):
    names = {marker.name for marker in item.iter_markers()}
    if names & {"perf", "browser", "lava"} or ("lab" in item.fixturenames and "boot" not in names):
        names.add("lab")
    return names if "lab" in names else names | {"quick"}


def pytest_collection_modifyitems(config, items):
    left_out = [item for item in items if markers_of(item) & set(config.getoption("--without"))]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    return Lab((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "lab")


@pytest.fixture
def as_root():
    if os.geteuid() != 0:
        pytest.skip("only root may use this machine's tracepoints and kernel symbols")
