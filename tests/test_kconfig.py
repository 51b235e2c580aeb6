"""What `pmucheck kconfig` says of a configuration, and what a boot of it then finds."""

import gzip
import re
import shutil

import pytest
from support.cli import CACHE, assert_refused, must, only, pmucheck, report
from support.lab import A15

pytestmark = pytest.mark.trees
ARMHF = CACHE / "armmp-6.12/config"
ARM64 = CACHE / "arm64-6.12/config"
LINUX = CACHE / "source-6.1"
ALL = "counting sampling breakpoints tracepoints symbols".split()
# Each option, and the promises that need it.
OPTIONS = {"PERF_EVENTS": ALL[:4], "ARM_PMU": ALL[:2], "HW_PERF_EVENTS": ALL[:2], "ARM_PMUV3": ALL[:2],
           "HAVE_HW_BREAKPOINT": ["breakpoints"], "FTRACE": ["tracepoints"],
           "FTRACE_SYSCALLS": ["tracepoints"], "EVENT_TRACING": ["tracepoints"],
           "HAVE_SYSCALL_TRACEPOINTS": ["tracepoints"], "KALLSYMS": ["symbols"],
           "DEVMEM": [], "KPROBE_EVENTS": [], "UPROBE_EVENTS": [], "HIGH_RES_TIMERS": [], "CGROUP_PERF": [],
           "HOTPLUG_CPU": [], "ARM_PMU_ACPI": ALL[:2]}
ONLY_ON_ARM64 = "ARM_PMUV3", "ARM_PMU_ACPI"


def without(config, output, *options, version=None):
    text = re.sub(rf"^CONFIG_({'|'.join(options)})=y\n", "", config.read_text(), flags=re.M)
    output.write_text(re.sub(r"(# Linux/\w+) \S+", rf"\1 {version}", text) if version else text)
    return output


def broken_promises(run):
    return [promise for promise in ALL if run.status("kconfig." + promise) == "fail"]


@pytest.mark.lab
def test_every_option_that_is_asked_for_has_its_test():
    run = report("kconfig", ARM64)
    assert (run.code, run.findings(), run.data["fragment"]) == (0, [], "")
    summaries = " ".join(check["summary"] for check in run.data["checks"])
    assert set(re.findall(r"CONFIG_(\w+)", summaries)) == set(OPTIONS)


@pytest.mark.parametrize("option, promises",
                         [pytest.param(*case, marks=pytest.mark.lab if case[0] in ONLY_ON_ARM64 else ())
                          for case in OPTIONS.items()])
def test_an_option_is_named_when_it_is_taken_out(tmp_path, option, promises):
    run = report("kconfig", without(ARM64 if option in ONLY_ON_ARM64 else ARMHF, tmp_path / "config", option))
    assert (run.code, broken_promises(run)) == (1 if promises else 0, promises)
    assert {(f["code"], f["subject"]) for f in run.findings()} == {
        ("kconfig.option-missing" if promises else "kconfig.option-advised", "CONFIG_" + option)}


def test_the_verdict_names_what_is_missing(tmp_path):
    verdict = report("kconfig", without(ARMHF, tmp_path / "config", "FTRACE_SYSCALLS")).data["verdict"]
    assert "has tracepoints, but not one for each syscall, which takes CONFIG_FTRACE_SYSCALLS" in verdict[-1]


def test_only_the_boards_promises_count(tmp_path):
    (tmp_path / "board.yaml").write_text("format: 1\narch: armhf\npromises: [counting]\n")
    run = report("kconfig", without(ARMHF, tmp_path / "config", "FTRACE"), "--board", tmp_path / "board.yaml")
    assert (run.code, run.status("kconfig.tracepoints"), run.data["fragment"]) == (0, "skip", "")
    for board in "x86-64", "qemu-virt-a53":
        assert_refused(pmucheck("kconfig", ARMHF, "--board", board), "it is for armhf")


@pytest.mark.parametrize("value", ["", "m"])
def test_a_value_that_the_option_cannot_have_does_not_set_it(tmp_path, value):
    (tmp_path / "config").write_text(ARMHF.read_text() + f"CONFIG_KALLSYMS={value}\n")
    assert broken_promises(report("kconfig", tmp_path / "config")) == ["symbols"]


def test_the_fragment_is_not_written_over_a_configuration(tmp_path):
    other = shutil.copy(ARMHF, tmp_path / "other")
    assert_refused(pmucheck("kconfig", "--fragment", other, ARMHF), other, "named as an output")
    assert other.read_text() == ARMHF.read_text()


def test_the_names_are_those_of_the_kernels_version(tmp_path):
    old = without(ARMHF, tmp_path / "config", "ARM_PMU", "KPROBE_EVENTS", "DEVMEM", version="3.10.17")
    assert [f["subject"] for f in report("kconfig", old).findings()] == ["CONFIG_KPROBE_EVENT"]
    assert report("kconfig", old, "--kernel-version", "4.19").data["fragment"] == "CONFIG_ARM_PMU=y\n"


@pytest.mark.parametrize("saved",
                         [gzip.compress, lambda text: b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")])
def test_a_file_as_users_save_it(tmp_path, saved):
    (tmp_path / "saved").write_bytes(saved(without(ARMHF, tmp_path / "config", "ARM_PMU").read_bytes()))
    clean = report("kconfig", tmp_path / "config")
    assert report("kconfig", tmp_path / "saved").data["checks"] == clean.data["checks"]


def test_without_its_header_a_newer_option_is_left_open(tmp_path):
    config = without(ARMHF, tmp_path / "config", "ARM_PMU")
    config.write_text(re.sub(r"#.*\n", "", config.read_text()))
    run = report("kconfig", config)
    assert (run.code, run.codes()) == (3, {"kconfig.version-unknown"})


@pytest.mark.lab
def test_a_defconfig_is_expanded_or_refused(tmp_path):
    defconfig = LINUX / "arch/arm/configs/sunxi_defconfig"
    assert_refused(pmucheck("kconfig", defconfig), defconfig, "--kernel-tree")
    (tmp_path / "vague").write_text("CONFIG_USB=y\n")
    assert_refused(pmucheck("kconfig", tmp_path / "vague", "--kernel-tree", LINUX), "--board")
    run = report("kconfig", shutil.copy(defconfig, tmp_path), "--kernel-tree", LINUX)
    assert run.data["target"]["arch"] == "armhf"
    assert (broken_promises(run), run.data["target"]["kernel"][:4]) == (["tracepoints"], "6.1.")


@pytest.mark.lab
def test_the_fragment_mends_a_configuration_under_the_kernels_own_tools(tmp_path):
    make = "make", "-s", "-C", LINUX, f"O={tmp_path}", "ARCH=arm"
    must(*make, "tinyconfig")
    before = report("kconfig", tmp_path / ".config", "--fragment", tmp_path / "fragment")
    assert broken_promises(before) == ALL
    with open(tmp_path / "fragment", "a") as fragment:
        fragment.write("CONFIG_MMU=y\nCONFIG_ARCH_MULTIPLATFORM=y\nCONFIG_ARCH_MULTI_V7=y\n")
    must(LINUX / "scripts/kconfig/merge_config.sh", "-m", ".config", "fragment", cwd=tmp_path)
    must(*make, "olddefconfig")
    assert report("kconfig", tmp_path / ".config").code == 0


@pytest.mark.slow
def test_a_kernel_built_without_the_options_does_as_predicted(lab):
    predicted = report("kconfig", CACHE / "small-plain/config", "--board", A15)
    run = lab.boot(A15, "small-plain", "--dtb", lab.virt_tree(""))
    assert broken_promises(predicted) == ["tracepoints"] and run.causes == ["tracepoints.not-built"]
    advised = {f["subject"] for f in predicted.findings("kconfig.option-advised")}
    assert "CONFIG_CGROUP_PERF" in advised and "CONFIG_CGROUP_PERF" in run.checks["control.cgroup"]["summary"]
    search = lab.boot(A15, "small-plain", "--pmu-ppi", 6, "--find-irq", *only("irq"))
    assert "CONFIG_DEVMEM" in advised and "CONFIG_DEVMEM" in search.finding("irq.line-not-found")["message"]


@pytest.mark.slow
def test_a_kernel_without_a_driver_tracing_and_symbols_fails_as_predicted(lab):
    predicted = report("kconfig", CACHE / "small-bare/config", "--board", A15)
    assert broken_promises(predicted) == ["counting", "sampling", "tracepoints", "symbols"]
    run = lab.boot(A15, "small-bare")
    causes = {"env.pmu-absent": "ARM_PMU", "tracepoints.not-built": "FTRACE_SYSCALLS",
              "symbols.not-built": "KALLSYMS"}
    assert set(run.causes) == set(causes), run
    for code, option in causes.items():
        assert f"CONFIG_{option}=y" in predicted.data["fragment"] and option in run.finding(code)["because"]


@pytest.mark.slow
def test_a_kernel_without_its_optional_syscalls_is_not_blamed(lab):
    config = (CACHE / "small-tiny/config").read_text()
    for option in """ADVISE_SYSCALLS AIO EPOLL EVENTFD FHANDLE FILE_LOCKING MEMBARRIER MULTIUSER
                     POSIX_TIMERS RSEQ SIGNALFD TIMERFD""".split():
        assert f"CONFIG_{option}=y" not in config
    run = lab.boot(A15, "small-tiny", "--smp", 2)
    assert (run.code, run.codes("warning")) == (3, {"env.probe-failed"}), run
    assert run.status("counters.instructions") == run.status("tracepoints.syscalls") == "pass"
    assert "CONFIG_POSIX_TIMERS" in run.finding("env.probe-failed")["message"]
