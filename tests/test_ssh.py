"""Against dropbear on an emulated board, on loopback."""

import json
import re
import subprocess

import pytest
from support.cli import BUILD, PMUCHECK, Report, assert_refused, call, must, only, report
from support.lab import ssh_board


def test_a_board_over_ssh(lab, tmp_path):
    """One boot serves all steps; the last one kills the board."""
    with ssh_board(lab, tmp_path) as (qemu, ssh):
        run = report("ssh", *ssh, "--snapshot", tmp_path / "snapshot")
        assert run.code == 0 and run.status("irq.delivery") == "pass", run
        assert report("replay", tmp_path / "snapshot").statuses() == run.statuses()

        call(PMUCHECK, "program", *ssh[:-1], "--ssh", ssh[-1], "--json", tmp_path / "awk.json",
             "--", "awk", "BEGIN { while (++i < 200000); }")
        profile = Report(json.loads((tmp_path / "awk.json").read_text()), None)
        assert profile.data["target"]["arch"] == "armv7l" and "program.stripped" in profile.codes(), profile

        trap = "/tmp/'; touch /pwned; '$(touch /pwned)`touch /pwned`\"\n"
        refused = call(PMUCHECK, "ssh", *ssh, "--perf", trap)
        assert refused.returncode == 2 and "no such program" in refused.stderr
        must("ssh", *ssh, "mount -t tmpfs -o noexec none /tmp; mkdir -p /var/tmp")
        assert report("ssh", *ssh, "--only", "samples.records").code == 0
        assert must("ssh", *ssh, "ls -A /tmp /var/tmp; ls /pwned 2>/dev/null; pidof pmucheck; true"
                    ).split() == ["/tmp:", "/var/tmp:"]

        compare_every_format_with_libtraceevent(ssh, tmp_path)

        process = subprocess.Popen(
            [str(word) for word in (PMUCHECK, "ssh", *ssh, "--thorough", *only("counters.wrap"),
                                    "--json", tmp_path / "r.json")], stderr=subprocess.PIPE, text=True)
        while "counters.wrap" not in process.stderr.readline():
            assert process.poll() is None
        qemu.kill()
        assert process.wait(60) == 3
    lost = Report(json.loads((tmp_path / "r.json").read_text()), 3)
    assert "during counters.wrap.cortex-a15" in lost.finding("env.target-lost")["message"]
    assert lost.status("irq.delivery") == "pass" and not lost.data["complete"]
    assert "cannot reach" in report("ssh", *ssh).finding("env.target-lost")["message"]


def ssh_that_runs_here(folder):
    """The environment for a stand-in for ssh."""
    script = 'for last; do :; done; case $last in *"uname -m"*) echo armv7l;; *) exec sh -c "$last";; esac'
    (folder / "ssh").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "ssh").chmod(0o755)
    return {"PATH": f"{folder}:/usr/bin:/bin", "TMPDIR": str(folder)}


@pytest.mark.boot
@pytest.mark.usefixtures("as_root")
def test_a_probe_that_never_pauses_is_not_taken_for_a_hang(tmp_path):
    """The scenarios note each one that they play, and take longer than the silence that is allowed."""
    done = call(PMUCHECK, "ssh", "board", "--wrapper", f'shift; exec {PMUCHECK} "$@"', "--timeout", 3,
                "--scenarios", 1000, "--seed", 1, *only("conformance.software"),
                env=ssh_that_runs_here(tmp_path))
    assert done.returncode == 0, done.stdout


@pytest.mark.boot
def test_a_file_of_another_build_is_refused(tmp_path):
    """ssh is a stand-in here, which runs a copy of this machine's pmucheck with another version in it."""
    version = must(PMUCHECK, "--version").split()[1]
    other = version.partition("+")[0] + "+00000000"
    (tmp_path / "other").write_bytes(PMUCHECK.read_bytes().replace(version.encode(), other.encode()))
    (tmp_path / "other").chmod(0o755)
    done = call(PMUCHECK, "ssh", "board", "--wrapper", f'shift; exec {tmp_path}/other "$@"',
                env=ssh_that_runs_here(tmp_path))
    assert_refused(done, other, version)


@pytest.mark.boot
def test_any_cpu_of_a_large_machine_may_be_named(tmp_path):
    (tmp_path / "ssh").write_text("#!/bin/sh\nexit 255\n")
    (tmp_path / "ssh").chmod(0o755)
    run = report("ssh", "board", "--only", "irq.delivery.cpu511", env={"PATH": str(tmp_path)})
    assert "cannot reach" in run.finding("env.target-lost")["message"]


def compare_every_format_with_libtraceevent(ssh, folder):
    # One process for all, since each takes long to start under the emulator.
    texts = must("ssh", *ssh, "mkdir /t; mount -t tracefs none /t; cat /t/events/*/*/format")
    (folder / "formats").mkdir()
    for number, text in enumerate(re.split(r"^(?=name: )", texts, flags=re.M)[1:]):
        (folder / "formats" / f"{number}.{text.split()[1]}").write_text(text)
    files = len(list((folder / "formats").iterdir()))
    assert files > 1000
    assert must(BUILD / "host/tests/trace_formats", folder / "formats") == f"{files} agree\n"


@pytest.mark.parametrize("host", ["-oProxyCommand=touch pwned", "a; touch pwned"])
def test_a_host_name_is_never_an_option_or_a_command(tmp_path, host):
    """ssh is a stand-in here, which records its arguments."""
    (tmp_path / "ssh").write_text('#!/bin/sh\nprintf "%s\\n" "$@" >arguments\nexit 255\n')
    (tmp_path / "ssh").chmod(0o755)
    assert call(PMUCHECK, "ssh", "--", host, cwd=tmp_path, env={"PATH": str(tmp_path)}).returncode == 3
    assert (tmp_path / "arguments").read_text().splitlines()[:3] == ["-T", "--", host]
