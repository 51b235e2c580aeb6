# shellcheck shell=bash
# Building pmucheck for this machine and for targets. Sourced by ./dev.

LIBRARIES=(libfdt-dev libelf-dev libyaml-cpp-dev libpugixml-dev zlib1g-dev libzstd-dev)
HEADERS=(libcli11-dev nlohmann-json3-dev libfmt-dev libexpected-dev libutfcpp-dev)
BUILD_TOOLS=(g++ cmake ninja-build "${HEADERS[@]}" "${LIBRARIES[@]}")
# With these, ccache serves any checkout, and takes precompiled headers. In its depend mode it would not do the first.
export CCACHE_BASEDIR=$ROOT CCACHE_SLOPPINESS=pch_defines,time_macros

# configure DIRECTORY [CMAKE-ARGUMENT]...
configure() {
  local helpers=()
  ! has_apt || install_packages ccache || true
  ! command -v ninja >/dev/null || helpers+=(-G Ninja)
  ! command -v ccache >/dev/null || helpers+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  cmake -S "$ROOT" -B "$ROOT/build/$1" --log-level=WARNING "${helpers[@]}" \
    -DPMUCHECK_WERROR="${WERROR:-OFF}" "${@:2}" >/dev/null
}

# Compilers are a twentieth faster so. The tests do without, since they count page faults.
with_huge_pages() { GLIBC_TUNABLES=glibc.malloc.hugetlb=1 "$@"; }

compile() { with_huge_pages cmake --build "$ROOT/build/$1" --parallel "$(nproc)" --target "${@:2}" >&2; }

# Debian 13's libelf.a lacks a function that it calls, and Fedora has no static libraries.
can_link_statically() {
  local program='extern "C" void elf_begin(); int main() { elf_begin(); }'
  g++ -x c++ -static -o /dev/null - -lelf -lzstd -lz -lfdt -lyaml-cpp -lpugixml <<<"$program" &>/dev/null
}

configure_host() {
  local static=ON
  need "${BUILD_TOOLS[@]}"
  if ! can_link_statically; then
    static=OFF
    [[ -d $ROOT/build/host ]] ||
      say "build/host/pmucheck will use shared libraries; './dev build x86-64' makes a file to copy elsewhere"
  fi
  configure host -DPMUCHECK_STATIC=$static "$@"
}

debian_arch() { echo "${1/x86-64/amd64}"; }
# Debian 12 has no riscv64.
suite_of() { if [[ $1 == riscv64 ]]; then echo trixie; else echo "$SUITE"; fi; }
sysroot_of() { echo "sysroot-$(suite_of "$1")-$1"; }

# Prints a package on each line. cmake/riscv64.cmake says why that one takes Clang.
compiler_for() {
  if [[ $1 == riscv64 ]]; then
    printf '%s\n' clang-19 binutils-riscv64-linux-gnu
  elif has_apt && [[ $(dpkg --print-architecture) == $(debian_arch "$1") ]]; then
    echo g++
  else
    echo "crossbuild-essential-$(debian_arch "$1")"
  fi
}

unpack_sysroot() {
  if [[ $1 != riscv64 ]]; then
    unpack "$(debian_arch "$1")" "${LIBRARIES[@]}" libpfm4-dev
    return
  fi
  unpack riscv64 "${LIBRARIES[@]}" libc6-dev linux-libc-dev libgcc-14-dev libstdc++-14-dev
  mkdir linker
  cd linker || exit
  foreign_programs binutils-riscv64-linux-gnu riscv64-linux-gnu-ld
}

# Targets are built against the libraries of $SUITE, since those of two architectures cannot be
# installed together.
prepare_toolchain() {
  local compiler sysroot
  mapfile -t compiler < <(compiler_for "$1")
  need "${BUILD_TOOLS[@]}" "${compiler[@]}"
  # One that an earlier release has left may lack a library.
  sysroot=$CACHE/$(sysroot_of "$1")
  [[ ! -d $sysroot || -f $sysroot/usr/include/zstd.h ]] || rm -r "$sysroot"
  from_suite "$(suite_of "$1")" cached "$(sysroot_of "$1")" unpack_sysroot "$1"
}

configure_target() {
  prepare_toolchain "$1"
  configure "$1" --toolchain "$ROOT/cmake/$1.cmake" -DPMUCHECK_STATIC=ON \
    -DPMUCHECK_SYSROOT="$CACHE/$(sysroot_of "$1")" "${@:2}"
}

# build ARCH [CMAKE-ARGUMENT]...
build() {
  if [[ $1 == host ]]; then
    configure_host "${@:2}"
  elif grep -qs 'set(CMAKE_SYSTEM_NAME' "$ROOT/cmake/$1.cmake"; then
    configure_target "$@"
  else
    die "no such architecture: $1 (armhf, arm64, riscv64 or x86-64)"
  fi
  compile "$1" pmucheck
  # What 'pmucheck serial' sends. A static pmucheck serves too, but takes longer to send.
  [[ $1 == host ]] || compile "$1" pmucheck-agent
}
