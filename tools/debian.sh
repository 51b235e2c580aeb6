# shellcheck shell=bash
# Getting things from Debian's packages. Sourced by ./dev.

CACHE=${PMUCHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pmucheck}
# What is fetched comes from this suite, whatever the machine itself runs.
SUITE=bookworm
KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

say() { printf 'dev: %s\n' "$*" >&2; }
die() {
  say "$*"
  exit 2
}

# together COMMAND COMMAND: runs both at once, and fails if either does. Unlike a job in the
# background, a pipeline ends with Ctrl-C.
# shellcheck disable=SC2259 # the pipe is not to carry anything
together() { "$1" >&2 | "$2" </dev/null; }

# For a command of `together`, which then gets a small share of the time that the other one wants.
give_way() {
  local shell=$BASHPID
  renice -n 5 "$shell" &>/dev/null || true
}

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

missing_packages() {
  local package
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || echo "$package"
  done
}

# Installs those of the named packages that are missing. Where it cannot, $PROBLEM says why.
install_packages() {
  [[ -n $(missing_packages "$@") ]] || return 0
  # Another ./dev may be installing, and apt-get would not wait for it.
  { flock 9 && apt_install "$@" 9<&-; } 9<"${BASH_SOURCE[0]}"
}

apt_install() {
  local package missing unknown=() as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    PROBLEM="there is no sudo; as root, install ${missing[*]}"
    command -v sudo >/dev/null || return 1
    as_root=(sudo)
  fi
  say "installing with apt-get: ${missing[*]}"
  # One source that is out of reach need not stop the rest.
  [[ -v LISTS_READ ]] || "${as_root[@]}" apt-get -qq update >&2 || true
  LISTS_READ=1
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null && return
  for package in "${missing[@]}"; do
    apt-get --simulate install --no-install-recommends "$package" &>/dev/null || unknown+=("$package")
  done
  PROBLEM="apt-get cannot install ${unknown[*]:-${missing[*]}}"
  return 1
}

# need PACKAGE...: the command cannot do without them. Without apt, they may be there all the same.
need() {
  if has_apt; then
    install_packages "$@" || die "$PROBLEM"
  else
    say "there is no apt-get, so this goes on with what is installed. In Debian's names, it needs: $*"
  fi
}

# Says so, and is false. CI sets PMUCHECK_LEAVE_NOTHING_OUT.
leave_out() {
  [[ ! -v PMUCHECK_LEAVE_NOTHING_OUT ]] || die "cannot do $1: $2"
  say "leaving out $1: $2"
  LEFT_OUT+=("$1")
  return 1
}
LEFT_OUT=()

say_what_was_left_out() {
  local part
  for part in "${LEFT_OUT[@]}"; do say "left out: $part"; done
}

# want PART TEST PACKAGE...: whether that part can be done. Without apt, TEST tells: it is a program
# to look for, or a function has_... to call.
want() {
  if has_apt; then
    install_packages "${@:3}" || leave_out "$1" "$PROBLEM"
  elif [[ $2 == has_* ]]; then
    "$2" &>/dev/null || leave_out "$1" "install what Debian calls ${*:3}"
  else
    command -v "$2" >/dev/null || leave_out "$1" "install $2 (in Debian: ${*:3})"
  fi
}

# The machine's own mirror for that label, if it is a Debian machine.
mirror_of() {
  # shellcheck disable=SC2016 # apt-get fills it in
  apt-get indextargets --format '$(REPO_URI)' "Label: $1" | sed -n 1p | grep . || echo "http://deb.debian.org/$2"
}

# Runs apt-get or apt-cache for $SUITE and an architecture on private lists, so the machine stays
# as it is.
foreign() {
  local arch=$1 tool=$2 state=$CACHE/apt-$SUITE-$1 preferred=
  [[ $SUITE != *-backports ]] || preferred=$SUITE
  shift 2
  "$tool" -oAPT::Architecture="$arch" -oAPT::Architectures="$arch" -oDir::State::Lists="$state/lists" \
    -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=/dev/null \
    -oDir::Etc::Preferences=/dev/null -oDir::Etc::PreferencesParts="$state/archives/partial" \
    -oAPT::Default-Release="$preferred" -oAcquire::Languages=none \
    -oDir::Cache="$state" -oDir::Cache::pkgcache=pkgcache.bin -oDir::State::status=/dev/null -oAPT::Sandbox::User="$(id -un)" "$@"
}

# Versioned package names change, so lists older than an hour are read again.
refresh_lists() {
  local state=$CACHE/apt-$SUITE-$1
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  [[ -n $(find "$state" -maxdepth 1 -name refreshed -mmin -60) ]] && return
  {
    echo "deb [signed-by=$KEYRING] $(mirror_of Debian debian) $SUITE main"
    case $SUITE in
    sid | bullseye) ;;
    *-backports) echo "deb [signed-by=$KEYRING] $(mirror_of Debian debian) ${SUITE%-backports} main" ;;
    *) echo "deb [signed-by=$KEYRING] $(mirror_of Debian-Security debian-security) $SUITE-security main" ;;
    esac
  } >"$state/sources.list"
  foreign "$1" apt-get -qq update --error-on=any >&2 && touch "$state/refreshed"
}

# from_suite SUITE COMMAND...
from_suite() {
  local SUITE=$1
  "${@:2}"
}

# can_fetch NAME: whether $CACHE/NAME is there, or can be made. Where not, $PROBLEM says why.
can_fetch() {
  [[ -d $CACHE/$1 ]] && return
  PROBLEM="fetching Debian's packages takes apt-get and dpkg; a Debian container has them"
  has_apt && install_packages debian-archive-keyring xz-utils || return 1
  PROBLEM="Debian's suite $SUITE cannot be reached"
  refresh_lists armhf
}

# download ARCH PACKAGE...: into the current directory.
download() {
  refresh_lists "$1"
  foreign "$1" apt-get -qq download "${@:2}" >&2
}

# unpack ARCH PACKAGE...: their files, into the current directory, and their sources' names.
unpack() {
  local deb
  download "$@"
  for deb in ./*.deb; do
    dpkg -x "$deb" .
    dpkg-deb -W --showformat "$SOURCE_LINE" "$deb" >>.sources
    rm "$deb"
  done
}
# shellcheck disable=SC2016 # dpkg fills it in
SOURCE_LINE='${Package} is from the Debian source package ${source:Package} ${source:Version}\n'

# with_dependencies ARCH PACKAGE...: the names of all that installing them would bring.
with_dependencies() {
  refresh_lists "$1"
  foreign "$1" apt-get --simulate install --no-install-recommends "${@:2}" | awk '$1 == "Inst" {print $2}'
}

# foreign_programs PACKAGE GLOB: the suite's package for this machine, with scripts in bin/ that run
# those of its programs on its own libraries.
foreign_programs() {
  local arch packages program loader
  arch=$(dpkg --print-architecture)
  mapfile -t packages < <(with_dependencies "$arch" "$1")
  unpack "$arch" "${packages[@]}"
  loader=$(find . -type f -name 'ld-linux*.so.?' -printf '%P')
  mkdir -p bin
  for program in usr/bin/$2; do
    cat >"${program#usr/}" <<END
#!/bin/sh
top=\${0%/bin/*}
exec "\$top/$loader" --library-path "\$top/${loader%/*}:\$top/usr/${loader%/*}" "\$top/$program" "\$@"
END
    chmod +x "${program#usr/}"
  done
}

# cached NAME COMMAND...: runs COMMAND once, in a directory that becomes $CACHE/NAME on success.
cached() {
  local final=$CACHE/$1
  [[ -d $final ]] && return
  can_fetch "$1" || die "$1 cannot be had: $PROBLEM"
  say "preparing $final"
  rm -rf "$final.part"
  mkdir -p "$final.part"
  (
    cd "$final.part" || exit
    "${@:2}"
  )
  mv "$final.part" "$final"
}
