# shellcheck shell=bash
# The two tiers of tests. Sourced by ./dev.

TEST_LIBRARIES=(libgtest-dev libgmock-dev)
PYTEST=(python3-pytest python3-pytest-xdist python3-junitparser python3-yaml python3-libfdt git cpp patch time)
LAB_TOOLS=(qemu-efi-aarch64 qemu-user qemu-system-x86 valgrind make bc bison flex cpio openssh-client u-boot-tools mkbootimg libpfm4-dev libtraceevent-dev)
LAB_64_BIT_TARGETS=(arm64 riscv64)
LAB_TARGETS=(armhf "${LAB_64_BIT_TARGETS[@]}")
# Clang compiles with them in half of GCC's time.
SANITIZERS=(clang-19 libclang-rt-19-dev)
# The markers of pytest.ini whose tests are not to run.
UNPREPARED=()
WITH_LAB=false

# without MARKER...
without() { UNPREPARED+=("${@/#/--without=}"); }

has_gmock() { g++ -x c++ -E - <<<'#include <gmock/gmock.h>'; }
has_pytest() { "$PYTHON" -c 'import pytest, xdist, junitparser, yaml, libfdt'; }
has_arm_tools() { command -v qemu-system-arm && command -v arm-linux-gnueabihf-g++; }

want_fetched() { can_fetch "$2" || leave_out "$1" "$PROBLEM"; }

prepare_quick_tier() {
  local trees="the tests on Debian's trees" boots="the boots"
  if ! want "$trees" dtc device-tree-compiler || ! want_fetched "$trees" armmp-6.12; then
    without trees boot lab
    return
  fi
  prepare_demo
  if want "$boots" has_arm_tools qemu-system-arm "$(compiler_for armhf)" && want_fetched "$boots" "$(sysroot_of armhf)"; then
    build armhf
  else
    without boot lab
  fi
}

install_lab_extras() {
  want "the tests of perf" perf linux-perf babeltrace2 || without perf
  want "the tests in a browser" chromedriver chromium chromium-driver chromium-sandbox python3-selenium cmark-gfm || without browser
  want "the tests of LAVA" lava-run lava-dispatcher qemu-utils || without lava
}

prepare_lab_toolchains() {
  local arch
  for arch in "${LAB_TARGETS[@]}"; do prepare_toolchain "$arch"; done
}

fetch_for_tests() {
  local arch compilers
  mapfile -t compilers < <(for arch in "${LAB_TARGETS[@]}"; do compiler_for "$arch"; done)
  # These first, so that a build can start meanwhile.
  need "${BUILD_TOOLS[@]}" ccache
  need "${TEST_LIBRARIES[@]}" "${PYTEST[@]}" "${LAB_TOOLS[@]}" "${SANITIZERS[@]}" "${compilers[@]}" device-tree-compiler qemu-system-arm
  prepare_lab_toolchains
  install_lab_extras
  fetch_lab
}

build_with_helpers() {
  configure_target "$1"
  compile "$1" pmucheck helpers
}

# The quick tier builds neither, so it may run meanwhile.
build_for_64_bit_boards() {
  local arch
  for arch in "${LAB_64_BIT_TARGETS[@]}"; do build_with_helpers "$arch"; done
}

build_for_lab() {
  compile host helpers
  build_with_helpers armhf
  build_for_64_bit_boards
  # A static host build sends itself to an x86 guest.
  if [[ $(compiler_for x86-64) != g++ ]] || ! can_link_statically; then build x86-64; fi
}

prepare_lab_tier() {
  if [[ ${UNPREPARED[*]} == *lab* ]]; then
    leave_out "the lab" "it needs all that the quick tier does" || return 0
  fi
  if ! want "the lab" has_apt "${LAB_TOOLS[@]}" "$(compiler_for arm64)" "$(compiler_for x86-64)"; then
    without lab
    return
  fi
  install_lab_extras
  # The helpers need libraries that have only now been installed.
  configure_host
  prepare_lab_toolchains
  fetch_lab
  # Each leaves a core idle while it links.
  together prepare_small_kernels build_for_lab
}

# unit_tests BUILD [GTEST-ARGUMENT]...
unit_tests() {
  compile "$1" unit_tests
  (cd "$ROOT" && "$ROOT/build/$1/tests/unit_tests" --gtest_brief=1 "${@:2}")
}

# Without warnings, since Clang has some for libstdc++ 12's own code.
sanitized_unit_tests() {
  give_way
  CC=clang-19 CXX=clang++-19 configure sanitized -DPMUCHECK_TESTS=ON -DPMUCHECK_SANITIZE=address,undefined \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-w
  # Those only count what the fixed scenarios cover. Other tests run the same generator.
  unit_tests sanitized --gtest_filter='-FixedScenarios.*'
}

# program_tests [PYTEST-ARGUMENT]...
program_tests() {
  local workers
  workers=$(nproc)
  # The lab's tests often wait for a boot that another has begun.
  if $WITH_LAB; then ((workers += 1)); fi
  if want "the tests of the whole program" has_pytest "${PYTEST[@]}"; then
    prepare_quick_tier
    if $WITH_LAB; then prepare_lab_tier; else without lab; fi
    if [[ $* == *slow* ]]; then
      prepare_debug_symbols
      prepare_other_versions
      prepare_newest_trees
      prepare_lacking_kernels
      prepare_bpf_kernel
      cached root-image root_archive armhf busybox-static linux-perf "${LIBRARIES[@]}"
    fi
    (cd "$ROOT" && PMUCHECK_CACHE=$CACHE "$PYTHON" -m pytest -n "$workers" "${UNPREPARED[@]}" "$@")
  fi
  say_what_was_left_out
}

# run_tests [--all | --lab] [PYTEST-ARGUMENT]...: with arguments, only pytest runs.
run_tests() {
  local with_quick=true
  if [[ ${1:-} == --all || ${1:-} == --lab ]]; then
    WITH_LAB=true
    [[ $1 == --all ]] || with_quick=false
    shift
  fi
  $with_quick || without quick
  [[ ! " $* " =~ \ -m\ ?(slow|soak|lab) ]] || WITH_LAB=true
  build host
  if (($# == 0)) && want "the unit tests" has_gmock "${TEST_LIBRARIES[@]}"; then
    if $with_quick; then
      configure_host -DPMUCHECK_TESTS=ON
      unit_tests host
    fi
    if $WITH_LAB && want "the sanitizers" clang++-19 "${SANITIZERS[@]}"; then
      together sanitized_unit_tests program_tests
      return
    fi
  fi
  program_tests "$@"
}
