# shellcheck shell=bash
# Getting things from Debian's packages. Sourced by ./dev.

CACHE=${PMUCHECK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/pmucheck}

say() { printf 'dev: %s\n' "$*" >&2; }
die() {
  say "$*"
  exit 2
}

# Installs those of the named packages that are missing.
need() {
  local package missing=() as_root=()
  command -v dpkg-query >/dev/null || die "this needs Debian; elsewhere use cmake (docs/install.md)"
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing with apt-get: ${missing[*]}"
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "there is no sudo; install them as root, then try again"
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get -qq update >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs apt-get or apt-cache for an architecture on private lists, so the machine stays as it is.
foreign() {
  local arch=$1 tool=$2 state=$CACHE/apt-$1
  shift 2
  "$tool" -oAPT::Architecture="$arch" -oAPT::Architectures="$arch" -oDir::State::Lists="$state/lists" \
    -oDir::Cache="$state" -oDir::State::status=/dev/null -oAPT::Sandbox::User="$(id -un)" "$@"
}

# Versioned package names change, so lists older than an hour are read again.
refresh_lists() {
  local state=$CACHE/apt-$1
  mkdir -p "$state/lists/partial" "$state/archives/partial"
  [[ -n $(find "$state" -maxdepth 1 -name refreshed -mmin -60) ]] && return
  foreign "$1" apt-get -qq update >&2
  touch "$state/refreshed"
}

# download ARCH PACKAGE...: into the current directory.
download() {
  refresh_lists "$1"
  foreign "$1" apt-get -qq download "${@:2}" >&2
}

# unpack ARCH PACKAGE...: their files, into the current directory.
unpack() {
  local deb
  download "$@"
  for deb in ./*.deb; do
    dpkg -x "$deb" .
    rm "$deb"
  done
}

# with_dependencies ARCH PACKAGE...: the names of all that installing them would bring.
with_dependencies() {
  refresh_lists "$1"
  foreign "$1" apt-get --simulate install --no-install-recommends "${@:2}" | awk '$1 == "Inst" {print $2}'
}

# cached NAME COMMAND...: runs COMMAND once, in a directory that becomes $CACHE/NAME on success.
cached() {
  local final=$CACHE/$1
  [[ -d $final ]] && return
  say "preparing $final"
  rm -rf "$final.part"
  mkdir -p "$final.part"
  (
    cd "$final.part" || exit
    "${@:2}"
  )
  mv "$final.part" "$final"
}
