SUMMARY = "Tells whether performance monitoring works on a board and, if not, why"
LICENSE = "Apache-2.0"
LIC_FILES_CHKSUM = "file://LICENSE;md5=3b83ef96387f14655fc854ddc3c6bd57"

SRC_URI = "git://${PMUCHECK_CHECKOUT};protocol=file;branch=main;destsuffix=${BP} \
           file://run-ptest"
SRCREV ?= "${AUTOREV}"
PV = "3.0.0+git"

DEPENDS = "cli11 dtc elfutils fmt nlohmann-json pugixml tl-expected utfcpp yaml-cpp zlib"

# The workloads are in assembly. Those for ARM need ARMv7 and its VFP.
COMPATIBLE_HOST = "(x86_64.*-linux|aarch64-.*-linux|arm-.*-linux-gnueabi)$"

inherit bash-completion cmake ptest

EXTRA_OECMAKE = "-DPMUCHECK_STATIC=OFF -DPMUCHECK_TARGETS="

RRECOMMENDS:${PN}-ptest += "perf"
