"""Bad input exits 2 with the file's name and the cause. Input as people save it reads as clean."""

import gzip
import resource
import struct

import pytest
from support.cli import CACHE, ROOT, STORED, assert_refused, pmucheck, report
from support.trees import DTBS

TREE = DTBS / "stm32mp157c-dk2.dtb"
SNAPSHOT = STORED / "snapshot-1.gz"
BOOT = ["qemu", "--board", "qemu-virt-a7", "--kernel"]
# How each kind of file is given, and a good one.
KINDS = {
    "dtb": (["dt"], TREE),
    "elf": (["replay", SNAPSHOT, "--vmlinux"], CACHE / "small-traced/vmlinux"),
    "map": (["replay", SNAPSHOT, "--system-map"], CACHE / "small-traced/System.map"),
    "kconfig": (["replay", SNAPSHOT, "--kconfig"], CACHE / "small-traced/config"),
    "board": (["replay", SNAPSHOT, "--board"], STORED / "board-1.yaml"),
    "issues": (["replay", SNAPSHOT, "--known-issues"], STORED / "known-issues-1.yaml"),
    "json": (["compare", STORED / "result-1.json"], STORED / "result-1.json"),
    "snapshot": (["replay"], SNAPSHOT),
}


def within_limits(*arguments):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
    return pmucheck(*arguments, preexec_fn=limit)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("damage", ["absent", "empty", "oversized", "wrong-kind", "folder", "endless"])
def test_an_unusable_file(tmp_path, kind, damage):
    path = tmp_path / "input.x"
    if damage == "folder":
        path.mkdir()
    elif damage == "endless":
        path.symlink_to("/dev/zero")
    elif damage != "absent":
        with open(path, "wb") as file:
            file.write((ROOT / "LICENSE").read_bytes() if damage == "wrong-kind" else b"")
            file.truncate(2**33 if damage == "oversized" else None)
    assert_refused(within_limits(*KINDS[kind][0], path), path)


def nested_tree(depth):
    body = struct.pack(">I4s", 1, b"n") * depth + struct.pack(">I", 2) * depth + struct.pack(">I", 9)
    return struct.pack(">10I", 0xd00dfeed, 56 + len(body), 56, 56 + len(body), 40, 17, 16, 0, 0,
                       len(body)) + bytes(16) + body


def half_of(kind):
    data = KINDS[kind][1].read_bytes()
    return data[:len(data) // 2]


BOARD = b"format: 1\narch: armhf\npromises: [counting]\n"
ALIASES = b"format: 1\na0: &a0 [x, x]\n" + b"".join(
    b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(60))
DAMAGED = {
    "cut-dtb": ("dtb", lambda: half_of("dtb"), "cut short"),
    "cut-elf": ("elf", lambda: half_of("elf"), "cut short"),
    "cut-json": ("json", lambda: half_of("json"), "line"),
    "cut-snapshot": ("snapshot", lambda: half_of("snapshot"), "damaged"),
    "cut-yaml": ("board", lambda: BOARD[:-4], "input.x:3"),
    "deep-dtb": ("dtb", lambda: nested_tree(100_000), "nested"),
    "deep-json": ("json", lambda: b"[" * 5_000_000, "nested"),
    "wide-json": ("json", lambda: b"[" + b"{}," * 10_000_000 + b"{}]", "limit"),
    "deep-yaml": ("issues", lambda: b"format: 1\nissues: " + b"[" * 500_000, "input.x:"),
    "yaml-aliases": ("board", lambda: ALIASES, "input.x:"),
    "bomb": ("snapshot", lambda: gzip.compress(bytes(300_000_000), 1), "limit"),
    "kconfig-bomb": ("kconfig", lambda: gzip.compress(bytes(50_000_000), 1), "limit"),
    "later-snapshot": ("snapshot", lambda: gzip.compress(b"pmucheck-snapshot 2\n"), "format 2"),
    "hollow-snapshot": ("snapshot", lambda: gzip.compress(
        b"pmucheck-snapshot 1\nvalue 0 9 0\nrun/steps\n\n"), "damaged"),
    "later-json": ("json", lambda: b'{"format": 2, "checks": []}', "format is 2"),
    "wrong-type-json": ("json", lambda: b'{"format": 1, "checks": [{"id": 3}]}', "string"),
    "mistyped-key": ("board", lambda: BOARD + b"promisses: []\n", "did you mean 'promises'"),
    "mistyped-core": ("board", lambda: BOARD + b"cpus: {cortex-a99: 1}\n", "did you mean"),
    "mistyped-skip": ("board", lambda: BOARD + b"skip: {irq.delivry: why}\n", "'irq.delivery'"),
    "mistyped-instance": ("board", lambda: BOARD + b"skip: {counters.group.cortex-a51: why}\n", "a51"),
    "key-twice": ("board", lambda: BOARD + b"arch: arm64\n", "input.x:4"),
    "utf-16": ("board", lambda: BOARD.decode().encode("utf-16"), "UTF-16"),
    "tab": ("board", lambda: BOARD + b"skip:\n\tirq: why\n", "not tabs"),
    "no-break-space": ("board", lambda: BOARD.replace(b"arch: ", b"arch:\xc2\xa0"), "line 2 has a no-break"),
    "code-fence": ("board", lambda: b"```yaml\n" + BOARD + b"```\n", "Markdown"),
    "no-reason": ("issues", lambda: b"format: 1\nissues: [{check: irq}]\n", "reason"),
    "bad-line": ("kconfig", lambda: b"CONFIG_A=y\nnonsense\n", "line 2"),
}
NEEDS = {"cut-dtb": pytest.mark.trees, "cut-elf": pytest.mark.lab}


@pytest.mark.parametrize("kind, make, cause", [pytest.param(*case, id=name, marks=NEEDS.get(name, ()))
                                               for name, case in DAMAGED.items()])
def test_a_damaged_file(tmp_path, kind, make, cause):
    (tmp_path / "input.x").write_bytes(make())
    assert_refused(within_limits(*KINDS[kind][0], tmp_path / "input.x"), tmp_path / "input.x", cause)


SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "blank-lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "trailing-spaces": lambda text: text.replace("\n", "  \n"),
    "no-final-newline": str.rstrip,
}


@pytest.mark.parametrize("kind", ["board", "issues", "kconfig", "map"])
def test_files_as_people_save_them(lab, tmp_path, kind):
    run = lab.boot("qemu-virt-a15", "small-traced", "--dtb", lab.virt_tree(""))
    clean = KINDS[kind][1].read_text()
    forms = [save(clean) for save in SAVED.values()]
    if kind == "map":
        forms.append("".join(line[:8].upper() + line[8:] for line in clean.splitlines(True)))

    def read(text):
        (tmp_path / "input.x").write_bytes(text.encode())
        snapshot = run.folder / "snapshot" if kind == "map" else SNAPSHOT
        return report("replay", snapshot, KINDS[kind][0][-1], tmp_path / "input.x").data
    assert [read(form) for form in forms] == [read(clean)] * len(forms)


@pytest.mark.parametrize("arguments, hint", [
    (["--board", "wandbord-solo"], "'wandboard-solo'"), (["--only", "irq.delivry"], "'irq.delivery'"),
    (["explain", "irq.not-deliverd"], "'irq.not-delivered'"), (["--thorogh"], "'--thorough'"),
    (["--vmlinux", "x", "dt", TREE], "takes no --vmlinux"), (["dt", "a\nb"], "a\\x0ab"),
    (["dt", TREE, "--only", "irq"], "see 'pmucheck list checks'"),
    (["comapre"], "'compare'"), (["list", "bords"], "'boards'"), (["--format", "xml"], "junit"),
    (["qemu", "--board", "arndale", "--kernel", "x"], "no model"), (["--redact"], "--snapshot"),
    pytest.param([*BOOT, "/none"], "/none", marks=pytest.mark.boot), (["--json", ""], "empty"),
    pytest.param([*BOOT, TREE], "not a kernel", marks=pytest.mark.boot), (["--json", "-"], "--format"),
    pytest.param([*BOOT, CACHE / "arm64-6.1/vmlinuz"], "armhf", marks=pytest.mark.lab)])
def test_a_wrong_call(arguments, hint):
    assert_refused(pmucheck(*arguments), hint)


@pytest.mark.parametrize("option", ["--json", "--junit", "--html", "--snapshot"])
def test_an_unwritable_output_is_found_before_the_run(tmp_path, option):
    for path in tmp_path / "none/r", tmp_path:
        done = pmucheck(option, path)
        assert_refused(done, path)
        assert "[1/" not in done.stderr


def test_a_full_disk_is_an_error_and_keeps_the_old_file(tmp_path):
    assert_refused(pmucheck("replay", SNAPSHOT, "--json", "/dev/full"), "/dev/full", "No space")
    (tmp_path / "r.json").write_text("old")
    done = pmucheck("replay", SNAPSHOT, "--json", tmp_path / "r.json",
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)))
    assert_refused(done, "r.json")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_snapshot_is_never_overwritten_by_its_report(tmp_path):
    (tmp_path / "s").write_bytes(SNAPSHOT.read_bytes())
    assert_refused(pmucheck("replay", tmp_path / "s", "--json", tmp_path / "s"), "input")
    assert (tmp_path / "s").read_bytes() == SNAPSHOT.read_bytes()


@pytest.mark.parametrize("arguments, victim", [
    (["dt", "t.dtb"], "t.dtb"), (["dt", "in/"], "in/t.dtb"),
    (["dt", TREE, "--overlay", "in/t.dtb"], "in/t.dtb"),
    (["replay", SNAPSHOT, "--data-dir", "data"], "data/boards/b.yaml"),
    (["replay", SNAPSHOT, "--board", "mine"], "mine"), (["--only", "env", "--perf", "./mine"], "mine")])
@pytest.mark.trees
def test_an_output_never_replaces_an_input(tmp_path, arguments, victim):
    path = tmp_path / victim
    content = TREE.read_bytes() if victim.endswith(".dtb") else BOARD
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    assert_refused(pmucheck(*arguments, "--json", victim, cwd=tmp_path), victim, "as an output")
    assert path.read_bytes() == content


@pytest.mark.parametrize("good, bad", [("percent: 10", "percent: -10"), ("rounds: 100000", "rounds: -1")])
def test_a_negative_limit_or_param_is_refused(tmp_path, good, bad):
    path = tmp_path / "suites/counters/checks.yaml"
    path.parent.mkdir(parents=True)
    path.write_text((ROOT / "suites/counters/checks.yaml").read_text().replace(good, bad))
    assert_refused(pmucheck("replay", SNAPSHOT, "--data-dir", tmp_path), path, "not negative")


def test_a_fragment_is_not_taken_for_the_kernels_configuration(tmp_path):
    (tmp_path / "fragment").write_text("CONFIG_PERF_EVENTS=y\n")
    plain, given = (pmucheck("replay", SNAPSHOT, "--format", "json", *more)
                    for more in ([], ["--kconfig", tmp_path / "fragment"]))
    assert given.stdout == plain.stdout and "fragment: warning: not used" in given.stderr
