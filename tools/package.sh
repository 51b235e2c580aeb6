# shellcheck shell=bash
# The .deb and the static tarballs. Sourced by ./dev.

# Whatever is linked in, or compiled in from headers.
LINKED=(libc6 libstdc++6 libfdt-dev libelf-dev libyaml-cpp-dev libpugixml-dev zlib1g-dev
  libcli11-dev nlohmann-json3-dev libfmt-dev libexpected-dev)

# copy_notices DIRECTORY: each library's copyright file, and the licences that those refer to.
copy_notices() {
  local library
  mkdir -p "$1"
  for library in "${LINKED[@]}"; do
    cp -L "/usr/share/doc/$library/copyright" "$1/$library.txt"
  done
  cp -L /usr/share/common-licenses/{GPL-2,GPL-3,LGPL-2.1,LGPL-3} "$1"
  dpkg-query -W -f '${Package} is from the Debian source package ${source:Package} ${source:Version}\n' \
    "${LINKED[@]}" | sort -u >"$1/sources.txt"
}

# stage BUILD PREFIX
stage() {
  cmake --install "$ROOT/build/$1" --prefix "$2" >/dev/null
  copy_notices "$2/share/doc/pmucheck/notices"
}

make_deb() {
  local tree=$1/deb version=$2 arch
  arch=$(dpkg --print-architecture)
  stage host "$tree/usr"
  gzip -9n "$tree/usr/share/man/man1/pmucheck.1"
  cp "$ROOT/NOTICE" "$tree/usr/share/doc/pmucheck/copyright"
  mkdir "$tree/DEBIAN"
  cat >"$tree/DEBIAN/control" <<END
Package: pmucheck
Version: $version
Architecture: $arch
Maintainer: The pmucheck project
Section: devel
Priority: optional
Recommends: device-tree-compiler, cpp
Suggests: qemu-system-arm, openssh-client
Description: tells whether performance monitoring works on a Linux board
 It checks counters, their interrupts, the device tree, breakpoints, tracepoints,
 symbols and samples, and says what to change where one is broken.
END
  dpkg-deb --root-owner-group -Zgzip --build "$tree" "$1/pmucheck_${version}_$arch.deb" >/dev/null
  rm -r "$tree"
}

package() {
  local out=$ROOT/build/packages version arch name
  for arch in host armhf arm64; do build "$arch"; done
  version=$("$ROOT/build/host/pmucheck" --version | cut -d' ' -f2)
  rm -rf "$out"
  umask 022
  for arch in host armhf arm64; do
    name=pmucheck-$version-${arch/host/x86-64}
    stage "$arch" "$out/$name"
    tar czf "$out/$name.tar.gz" --owner=0 --group=0 -C "$out" "$name"
    rm -r "${out:?}/$name"
  done
  make_deb "$out" "$version"
  ls "$out"/*
}
