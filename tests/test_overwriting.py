"""No slip destroys a user's file, and no input is passed over in silence."""

import gzip
import os
import shutil

import pytest
from support.cli import PMUCHECK, STORED, assert_refused, call, pmucheck, report
from support.trees import DTBS

RESULT = (STORED / "result-2.json").read_bytes()
SNAPSHOT = STORED / "snapshot-1.gz"
TABLE = b'[{"EventName": "CYCLES", "EventCode": "0x11"}]'


@pytest.mark.parametrize("command, content", [
    (["matrix", "--html", "mine", STORED / "result-1.json"], RESULT),
    (["matrix", "--json", "mine", STORED / "result-1.json"], RESULT),
    (["compare", "--html", "mine", STORED / "result-1.json", STORED / "result-2.json"], RESULT),
    (["replay", "--html", "mine", SNAPSHOT], SNAPSHOT.read_bytes()),
    (["replay", "--json", "mine", SNAPSHOT], gzip.compress(b"\xd0\x0d\xfe\xed")),
    (["replay", "--json", "mine", SNAPSHOT], TABLE),
    (["kconfig", "config", "--fragment", "mine"], b"CONFIG_USB=y\n"),
], ids=["matrix-html", "matrix-json", "compare", "snapshot", "tree", "table", "configuration"])
def test_an_output_does_not_replace_what_pmucheck_reads(tmp_path, command, content):
    (tmp_path / "mine").write_bytes(content)
    (tmp_path / "config").write_text("CONFIG_ARM=y\n")
    assert_refused(pmucheck(*command, cwd=tmp_path), "mine", "named as an output")
    assert (tmp_path / "mine").read_bytes() == content


@pytest.mark.parametrize("command", [["replay", SNAPSHOT], ["matrix", STORED / "result-1.json"]])
def test_an_option_replaces_its_own_earlier_output(tmp_path, command):
    for _ in range(2):
        assert pmucheck(*command, "--json", "r.json", "--html", "r.html", cwd=tmp_path).returncode == 1


def test_a_matrix_reads_links_compressed_results_and_capitals(tmp_path):
    for folder in "farm", "elsewhere":
        (tmp_path / folder).mkdir()
    (tmp_path / "farm/link").symlink_to(tmp_path / "elsewhere")
    for label, name in ("a", "farm/a.JSON"), ("b", "b.json"), ("c", "elsewhere/c.json"):
        pmucheck("replay", SNAPSHOT, "--label", label, "--json", tmp_path / name)
    (tmp_path / "farm/b.json.gz").write_bytes(gzip.compress((tmp_path / "b.json").read_bytes()))
    assert len(report("matrix", tmp_path / "farm", "--by", "label").data["cells"]) == 3


@pytest.mark.trees
@pytest.mark.parametrize("command, file", [("matrix", STORED / "result-2.json"),
                                           ("dt", DTBS / "stm32mp157c-dk2.dtb")])
def test_a_folder_that_cannot_be_read_is_named(tmp_path, command, file):
    shutil.copy(file, tmp_path)
    (tmp_path / "locked").mkdir(mode=0)
    as_plain_user = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []
    done = call(*as_plain_user, PMUCHECK, command, tmp_path)
    (tmp_path / "locked").rmdir()
    assert done.returncode > 1 and "locked" in done.stdout + done.stderr


@pytest.mark.trees
def test_a_compressed_tree_is_checked_with_one_that_follows_it(tmp_path):
    first, second = ((DTBS / f"{name}.dtb").read_bytes() for name in ("stm32mp157c-dk2", "imx6dl-wandboard"))
    (tmp_path / "plain").write_bytes(first + second)
    (tmp_path / "mixed").write_bytes(gzip.compress(first) + second)
    assert len(report("dt", tmp_path / "mixed").checks) == len(report("dt", tmp_path / "plain").checks)
