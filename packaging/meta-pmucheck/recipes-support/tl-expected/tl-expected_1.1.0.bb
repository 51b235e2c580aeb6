# Neither OpenEmbedded-Core nor meta-oe is known to have this header.
SUMMARY = "The header tl/expected.hpp"
LICENSE = "CC0-1.0"
LIC_FILES_CHKSUM = "file://COPYING;md5=65d3616852dbf7b1a6d4b53b00626032"

SRC_URI = "git://github.com/TartanLlama/expected.git;protocol=https;nobranch=1;destsuffix=${BP}"
SRCREV = "292eff8bd8ee230a7df1d6a1c00c4ea0eb2f0362"

do_configure[noexec] = "1"
do_compile[noexec] = "1"

do_install() {
    install -D -m 0644 ${S}/include/tl/expected.hpp ${D}${includedir}/tl/expected.hpp
}

RDEPENDS:${PN}-dev = ""
