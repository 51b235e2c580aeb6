"""Files from --data-dir, and profiles that extend one another."""

from support.cli import ROOT, STORED, assert_refused, pmucheck, report

SNAPSHOT = STORED / "snapshot-1.gz"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_a_mistyped_cause_is_refused(tmp_path):
    shipped = (ROOT / "suites/irq/checks.yaml").read_text()
    path = write(tmp_path / "suites/irq/checks.yaml", shipped.replace("dt.irq-missing", "dt.irq-mising"))
    assert_refused(pmucheck("replay", SNAPSHOT, "--data-dir", tmp_path), path, "'dt.irq-missing'")


def test_one_core_can_be_added(tmp_path):
    data = tmp_path / "data"
    write(data / "cores.yaml", '''format: 1
cores:
  mine: {name: Mine, cpu: "example,mine", pmu: "arm,armv8-pmuv3", identity: "0x42:0x001", armv8: true}
''')
    board = write(tmp_path / "b.yaml", "format: 1\narch: arm64\ncpus: {mine: 1}\npromises: []\n")
    assert pmucheck("board", "lint", board, "--data-dir", data).returncode == 0
    assert report("replay", SNAPSHOT, "--data-dir", data).statuses() == report("replay", SNAPSHOT).statuses()


def test_a_profile_has_what_it_extends(tmp_path):
    board = write(tmp_path / "b.yaml", "format: 1\nextends: qemu-virt-a15\nskip: {tracepoints: why}\n")
    run = report("replay", SNAPSHOT, "--board", board)
    assert (run.causes, run.status("tracepoints")) == (["dt.irq-number"], "skip")


def test_a_profile_may_not_extend_itself(tmp_path):
    path = write(tmp_path / "boards/loop.yaml", "format: 1\nextends: loop\n")
    assert_refused(pmucheck("replay", SNAPSHOT, "--data-dir", tmp_path, "--board", "loop"), path, "itself")


def test_a_qemu_that_someone_else_started_is_not_taken_to_be_unwired(tmp_path):
    board = write(tmp_path / "b.yaml", "format: 1\nextends: qemu-virt-a15\nqemu: {machine: vexpress-a15}\n")
    assert report("replay", SNAPSHOT, "--board", board).finding("irq.not-delivered")["severity"] == "error"
