"""Trees inside the images that boards boot. mkimage and mkbootimg make the real ones."""

import gzip
import lzma
import shutil
import struct
import zlib

import pytest
from support.cli import CACHE, assert_refused, must, pmucheck, report
from support.trees import DTBS, amended, pmu, spis

pytestmark = pytest.mark.trees
GOOD = DTBS / "stm32mp157c-dk2.dtb"
ZIMAGE = CACHE / "armmp-6.12/vmlinuz"


@pytest.fixture
def bad(tmp_path):
    return amended(GOOD, pmu(spis(400, 401), "/arm-pmu"), tmp_path / "bad.dtb")


def dt_table(*blobs, version=0, flags=0):
    at = 32 + 32 * len(blobs)
    entries = b"".join(struct.pack(">8I", len(blob), at + sum(map(len, blobs[:i])), 0, 0, flags, 0, 0, 0)
                       for i, blob in enumerate(blobs))
    return struct.pack(">8I", 0xd7b7ab1e, at + sum(map(len, blobs)), 32, 32, len(blobs), 32, 2048, version) \
        + entries + b"".join(blobs)


def fit(bad, *options, compression="none"):
    data = bad.with_name("data")
    data.write_bytes(gzip.compress(bad.read_bytes()) if compression == "gzip" else bad.read_bytes())
    parts = [("kernel", ZIMAGE, "kernel", "none"), ("fdt-1", GOOD, "flat_dt", "none"),
             ("fdt-2", data, "flat_dt", compression)]
    images = "".join(f'{name} {{ data = /incbin/("{file}"); type = "{kind}"; arch = "arm"; '
                     f'compression = "{packer}"; }};' for name, file, kind, packer in parts)
    bad.with_name("fit.its").write_text(f'/dts-v1/; / {{ description = "a FIT"; images {{ {images} }}; }};')
    must("mkimage", *options, "-f", bad.with_name("fit.its"), bad.with_name("made"))
    return bad.with_name("made").read_bytes()


def uimage(bad):
    bad.with_name("data").write_bytes(ZIMAGE.read_bytes() + bad.read_bytes())
    must("mkimage", "-A", "arm", "-C", "none", "-d", bad.with_name("data"), bad.with_name("made"))
    return bad.with_name("made").read_bytes()


def android(bad, version, output="-o"):
    both = bad.with_name("both")
    both.write_bytes(GOOD.read_bytes() + bad.read_bytes())
    appended = both.read_bytes() if version == 0 else b""
    bad.with_name("kernel").write_bytes(gzip.compress(bytes(5000)) + appended)
    must("mkbootimg", "--header_version", version, "--kernel", bad.with_name("kernel"), "--ramdisk", GOOD,
         *["--dtb", both] * (version > 0), *["--vendor_ramdisk", GOOD] * (output != "-o"), output,
         bad.with_name("made"))
    return bad.with_name("made").read_bytes()


# What makes it, and the places of its sound and its faulty tree.
BY_HAND = {
    "concatenated": (lambda bad: GOOD.read_bytes() + bad.read_bytes(), ["#1", "#2"]),
    "padded": (lambda bad: GOOD.read_bytes() + bytes(4093) + bad.read_bytes() + b"\xff" * 99, ["#1", "#2"]),
    "gzip": (lambda bad: gzip.compress(bad.read_bytes()), [""]),
    "zimage": (lambda bad: ZIMAGE.read_bytes() + bad.read_bytes(), [""]),
    "dt-table": (lambda bad: dt_table(GOOD.read_bytes(), bad.read_bytes()), ["#1", "#2"]),
    "dt-table-zlib": (lambda bad: dt_table(zlib.compress(bad.read_bytes()), version=1, flags=1), ["#1"]),
    "source": (lambda bad: must("dtc", "-q", "-O", "dts", bad).encode(), [""]),
    "gzipped-source": (lambda bad: gzip.compress(must("dtc", "-q", "-O", "dts", bad).encode()), [""]),
}
BY_TOOL = {
    "fit": (fit, ["#fdt-1", "#fdt-2"]),
    "fit-external": (lambda bad: fit(bad, "-E"), ["#fdt-1", "#fdt-2"]),
    "fit-positioned": (lambda bad: fit(bad, "-E", "-p", "1000"), ["#fdt-1", "#fdt-2"]),
    "fit-gzip": (lambda bad: fit(bad, compression="gzip"), ["#fdt-1", "#fdt-2"]),
    "uimage": (uimage, [""]),
    "boot-0": (lambda bad: android(bad, 0), ["#kernel/1", "#kernel/2"]),
    "boot-2": (lambda bad: android(bad, 2), ["#dtb/1", "#dtb/2"]),
    "vendor-boot": (lambda bad: android(bad, 3, "--vendor_boot"), ["#dtb/1", "#dtb/2"]),
}
FORMS = [pytest.param(*form, id=name, marks=pytest.mark.lab if name in BY_TOOL else ())
         for name, form in {**BY_HAND, **BY_TOOL}.items()]


@pytest.mark.parametrize("make, places", FORMS)
def test_each_tree_is_judged_by_its_place_and_damage_is_refused(tmp_path, bad, make, places):
    image = tmp_path / "image"
    whole = make(bad)
    image.write_bytes(whole)
    run = report("dt", image)
    assert (run.code, run.causes) == (1, ["dt.irq-number"]), run
    numbers = [check for check in run.data["checks"] if check["id"] == "dt.numbers"]
    assert [(check["input"], check["status"]) for check in numbers] == [
        (f"{image}{place}", "fail" if place == places[-1] else "pass") for place in places]
    image.write_bytes(whole[:-min(6000, len(whole) // 2)])
    assert_refused(pmucheck("dt", image), image)


@pytest.mark.parametrize("make, complaint", [
    (lambda bad: ZIMAGE.read_bytes(), "holds no device tree"),
    (lambda bad: lzma.compress(bad.read_bytes()), "compressed with xz"),
    (lambda bad: dt_table(b"x" * 100), "entry 1 is no device tree"),
    (lambda bad: dt_table(*[b""] * 5000), "limit of 4,096"),
    (lambda bad: gzip.compress(bytes(110_000_000), 1), "limit of 96 MB"),
    pytest.param(lambda bad: fit(bad, compression="lzma"), "compressed with lzma", marks=pytest.mark.lab),
    pytest.param(lambda bad: android(bad, 3), "vendor_boot.img", marks=pytest.mark.lab)])
def test_a_refusal_names_its_cause(tmp_path, bad, make, complaint):
    (tmp_path / "image").write_bytes(make(bad))
    assert_refused(pmucheck("dt", tmp_path / "image"), "image", complaint)


def test_a_folder_is_searched_by_name_and_by_magic(tmp_path, bad):
    boot = tmp_path / "boot"
    boot.mkdir()
    shutil.copy(ZIMAGE, boot)
    (boot / "initrd.gz").write_bytes(gzip.compress(b"files"))
    (boot / "dtb.img").write_bytes(dt_table(bad.read_bytes()))
    (boot / "OLD.DTS").write_text(must("dtc", "-q", "-O", "dts", GOOD))
    run = report("dt", boot)
    assert run.code == 1
    assert {check["input"] for check in run.data["checks"]} == {f"{boot}/dtb.img#1", f"{boot}/OLD.DTS"}
