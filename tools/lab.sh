# shellcheck shell=bash
# Kernels, trees and root file systems for the emulated boards. Sourced by ./dev.

image_package() {
  refresh_lists "$1"
  foreign "$1" apt-cache depends "$2" | awk '$1 == "Depends:" && $2 ~ /^linux-image-[0-9]/ {print $2}' | sed -n 1p
}

# debian_kernel ARCH META-PACKAGE
debian_kernel() {
  download "$1" "$(image_package "$1" "$2")"
  dpkg --fsys-tarfile ./*.deb | tar x --wildcards './boot/*' './usr/lib/linux-image-*' \
    '*/virtio_net.ko*' '*/virtio_mmio.ko*' '*failover.ko*'
  # The board that serves SSH needs a network.
  mkdir modules
  find . -name '*.ko*' -not -path './modules/*' -exec mv -t modules {} +
  find modules -name '*.xz' -exec unxz {} +
  mv boot/vmlinuz-* vmlinuz
  mv boot/config-* config
  mv boot/System.map-* System.map
  mv usr/lib/linux-image-* dtbs
  rm -rf boot lib usr ./*.deb
}

# debug_symbols ARCH META-PACKAGE
debug_symbols() {
  local package
  package=$(image_package "$1" "$2")
  download "$1" "$package-dbg"
  dpkg --fsys-tarfile ./*.deb >files.tar
  tar xf files.tar --wildcards './usr/lib/debug/boot/*'
  mv usr/lib/debug/boot/vmlinux-* vmlinux
  mv usr/lib/debug/boot/System.map-* System.map
  rm -r usr files.tar ./*.deb
}

# kernel_source SERIES[=VERSION] [TAR-ARGUMENT]...
kernel_source() {
  unpack armhf "linux-source-$1"
  mv usr .package
  xz -dcT0 ".package/src/linux-source-${1%=*}.tar.xz" | tar x --strip-components=1 --wildcards "${@:2}"
  rm -r .package
}

# A stable update may move the anchors of tests/lab, so the version that they were tried with is taken
# for as long as Debian has it.
anchored_source() {
  local wanted=6.1=6.1.196-1
  refresh_lists armhf
  if [[ -z $(foreign armhf apt-cache show "linux-source-$wanted" 2>/dev/null) ]]; then
    say "Debian no longer has linux-source-$wanted, so the lab takes its newest 6.1"
    wanted=6.1
  fi
  kernel_source "$wanted" --exclude='*/drivers/gpu/drm/amd/include' --exclude='*/Documentation/devicetree'
}

prepare_source() { cached source-6.1 anchored_source; }

copy_of_source() {
  prepare_source
  cp -al "$CACHE/source-6.1/." .
  sed -i "\$r $ROOT/tests/lab/precompiled.mk" scripts/Makefile.lib
  # With -icount QEMU runs one CPU at a time. An ARM CPU that waits for another would spin through
  # its whole turn, unless it yields, as those of arm64 and x86 do.
  sed -i '/define cpu_relax/s/barrier()/asm volatile("yield" ::: "memory")/' arch/arm/include/asm/vdso/processor.h
}

edited_source() {
  copy_of_source
  "$ROOT/tests/lab/edit_source.sh"
}

numbered_source() {
  copy_of_source
  cp "$ROOT/tests/lab/slow/lab_points.h" include/linux/
  cp "$ROOT/tests/lab/slow/lab_points.c" kernel/
  sed -i '$a obj-y += lab_points.o' kernel/Makefile
  "$PYTHON" "$ROOT/tools/number_points.py"
}

# small_kernel SOURCE ARCH COMPILER-PREFIX IMAGE CONFIG-FRAGMENT...
small_kernel() {
  local source=$CACHE/$1
  shift
  # An emulator gains nothing from the order of instructions.
  local flags="-w -fno-schedule-insns -fno-schedule-insns2"
  local make=(make -s -C "$source" O="$PWD/objects" ARCH="$1" CROSS_COMPILE="$2" KCFLAGS="$flags")
  # Plain ar and nm load every LLVM that is installed, as plug-ins, and nm would run for each object.
  make+=(AR="$2gcc-ar" NM="$2gcc-nm" cmd_check_local_export=)
  (cd "$ROOT/tests/lab" && cat "${@:4}") >wanted.config
  "${make[@]}" KCONFIG_ALLCONFIG="$PWD/wanted.config" allnoconfig
  # Afterwards, since EXPERT would let allnoconfig take out far more.
  "$source/scripts/kconfig/merge_config.sh" -m -O objects objects/.config "$ROOT/tests/lab/unneeded.config" >/dev/null
  "${make[@]}" olddefconfig
  with_huge_pages "${make[@]}" -j"$(nproc)" "$3"
  mv "objects/arch/$1/boot/$3" vmlinuz
  mv objects/vmlinux objects/System.map .
  mv objects/.config config
  rm -r objects
}

# They are built again whenever a file in tests/lab has changed.
prepare_small_kernels() {
  local recipe
  recipe=$(cat "$ROOT"/tests/lab/*.{c,h,config,mk,sh} "$ROOT"/tests/lab/faults/* "$ROOT/tools/insert_faults.py" | cksum)
  [[ $(cat "$CACHE/small-recipe" 2>/dev/null) == "$recipe" ]] || rm -rf "$CACHE"/small-{bare,plain,tiny,traced,arm64,bpf,x86} "$CACHE/source-lab"
  echo "$recipe" >"$CACHE/small-recipe"
  cached source-lab edited_source
  cached small-traced small_kernel source-lab arm arm-linux-gnueabihf- zImage small.config tracing.config
  cached small-arm64 small_kernel source-lab arm64 aarch64-linux-gnu- Image arm64.config tracing.config
  cached small-x86 small_kernel source-lab x86 x86_64-linux-gnu- bzImage x86.config
}

# root_archive ARCH PACKAGE...: an initramfs with these packages and all that they need.
root_archive() {
  local packages
  mapfile -t packages < <(with_dependencies "$@")
  mkdir tree
  (
    cd tree || exit
    unpack "$1" "${packages[@]}"
    # From Debian 13 on, all is under /usr.
    for folder in bin lib; do [[ -e $folder ]] || ln -s "usr/$folder" .; done
    rm -rf usr/share/doc usr/share/man usr/share/locale
    find . | cpio --quiet -o -H newc -R 0:0 >../root.cpio
  )
  rm -r tree
}

prepare_demo() { cached armmp-6.12 debian_kernel armhf linux-image-6.12-armmp; }

prepare_trees() {
  prepare_demo
  cached arm64-6.12 debian_kernel arm64 linux-image-6.12-arm64
  cached source-6.12 kernel_source 6.12 '*/arch/arm*/boot/dts' '*/arch/riscv/boot/dts' \
    '*/include/dt-bindings' '*/include/uapi/linux/input-event-codes.h' \
    '*/scripts/dtc' '*/scripts/checkpatch.pl' '*/scripts/spelling.txt' '*/scripts/const_structs.checkpatch' \
    '*/drivers/perf' '*/tools/testing/kunit' '*/Documentation/devicetree/bindings'
}

# Debian 12 has no riscv64. pmu-db/emulators/qemu.yaml says what its QEMU and Debian 13's get wrong.
prepare_riscv() {
  from_suite trixie cached riscv64-6.12 bare_kernel riscv64 linux-image-riscv64
  from_suite trixie cached opensbi-1.6 unpack riscv64 opensbi
  from_suite bookworm-backports cached qemu-10-riscv foreign_programs qemu-system-riscv 'qemu-system-*'
}

fetch_lab() {
  prepare_source
  prepare_riscv
  prepare_trees
  cached armmp-6.1 debian_kernel armhf linux-image-armmp
  cached arm64-6.1 debian_kernel arm64 linux-image-arm64
  cached root-shell root_archive armhf busybox-static dropbear-bin
  cached root-perf root_archive armhf busybox-static linux-perf
  cached rt-6.12 debian_kernel armhf linux-image-6.12-rt-armmp
}

prepare_lab() {
  fetch_lab
  prepare_small_kernels
}

prepare_debug_symbols() {
  cached armmp-6.12-dbg debug_symbols armhf linux-image-6.12-armmp
  cached arm64-6.12-dbg debug_symbols arm64 linux-image-6.12-arm64
}

# bare_kernel ARCH META-PACKAGE: only the configuration and the image, which since Debian 14 has a package of its own.
bare_kernel() {
  local package
  package=$(image_package "$1" "$2")
  [[ $SUITE != sid ]] || package=${package/image/binary}
  unpack "$1" "$package"
  mv "$(find . -type f -name 'vmlinu[xz]*' -print -quit)" .image
  find . -type f -path './boot/config-*' -exec mv {} .config \;
  rm -r ./*
  mv .image vmlinuz
  [[ ! -f .config ]] || mv .config config
}

# These suites change daily, or leave the mirrors, so they gate nothing.
prepare_other_versions() {
  from_suite bullseye cached armmp-5.10 bare_kernel armhf linux-image-armmp
  from_suite bullseye cached arm64-5.10 bare_kernel arm64 linux-image-arm64
  from_suite sid cached armmp-sid bare_kernel armhf linux-image-armmp
  from_suite sid cached arm64-sid bare_kernel arm64 linux-image-arm64
  from_suite trixie cached root-perf-6.12 root_archive armhf busybox-static linux-perf
  from_suite sid cached root-perf-sid root_archive armhf busybox-static linux-perf
  from_suite sid cached perf-sid foreign_programs linux-perf perf
  cached root-perf-arm64 root_archive arm64 busybox-static linux-perf
  from_suite trixie cached qemu-10 foreign_programs qemu-system-arm 'qemu-system-*'
  from_suite sid cached riscv64-sid bare_kernel riscv64 linux-image-riscv64
  from_suite sid cached opensbi-sid unpack riscv64 opensbi
  cached root-kvm root_archive arm64 busybox-static qemu-system-arm
}

# Its boards need a newer dtc than Debian 12 has.
source_with_dtc() {
  kernel_source "$1" --exclude='*/drivers/gpu'
  (
    cd scripts/dtc || exit
    bison -d -o dtc-parser.tab.c dtc-parser.y
    flex -o dtc-lexer.lex.c dtc-lexer.l
    cc -O2 -DNO_YAML -I. -Ilibfdt -o dtc dtc*.c {checks,data,flattree,fstree,livetree,srcpos,treesource,util}.c
  )
}

# compiled_trees SOURCE: each board of that kernel, as arm/NAME.dtb, arm64/NAME.dtb or riscv/NAME.dtb.
compiled_trees() {
  mkdir arm arm64 riscv
  # shellcheck disable=SC2016 # for the inner shell to expand
  (cd "$1" && find arch/{arm,arm64,riscv}/boot/dts -name '*.dts') | xargs -P "$(nproc)" -n 1 sh -c '
    out=$PWD/$(echo "$1" | cut -d/ -f2)/$(basename "$1" .dts).dtb; cd "$0"
    cpp -nostdinc -undef -D__DTS__ -x assembler-with-cpp -I scripts/dtc/include-prefixes "$1" |
      scripts/dtc/dtc -q -i "${1%/*}" -i scripts/dtc/include-prefixes -o "$out"' "$1"
}

prepare_lacking_kernels() {
  cached small-plain small_kernel source-lab arm arm-linux-gnueabihf- zImage small.config
  cached small-bare small_kernel source-lab arm arm-linux-gnueabihf- zImage small.config slow/bare.config
  cached small-tiny small_kernel source-lab arm arm-linux-gnueabihf- zImage small.config tracing.config slow/tiny.config
}

prepare_bpf_kernel() {
  cached small-bpf small_kernel source-lab arm64 aarch64-linux-gnu- Image arm64.config tracing.config slow/bpf.config
}

prepare_numbered_kernel() {
  cached source-numbered numbered_source
  cached small-numbered small_kernel source-numbered arm arm-linux-gnueabihf- zImage small.config tracing.config slow/numbered.config
  cached root-shell root_archive armhf busybox-static dropbear-bin
}

prepare_newest_trees() {
  from_suite sid cached source-7.2 source_with_dtc 7.2
  from_suite sid cached trees-7.2 compiled_trees "$CACHE/source-7.2"
}
