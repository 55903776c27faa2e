# shellcheck shell=bash
# What every script shares: the project's root, and installing what is missing.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD=${WAPGATE_BUILD_DIR:-$ROOT/build}

# Python compiles a module when it is first imported, so that pip need not compile them all.
unset PYTHONDONTWRITEBYTECODE

# locked NAME COMMAND...: runs the command once no other with that name is running.
locked() {
  mkdir -p "$BUILD/locks"
  {
    flock 7
    "${@:2}" 7>&-
  } 7>"$BUILD/locks/$1"
}

# Installs those of the named Debian or Ubuntu packages that are missing.
need_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu; assuming that the equivalents of these are installed: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  locked apt "${as_root[@]}" apt-get update -qq >&2
  locked apt "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# need_venv NAME REQUIREMENTS [PIP_OPTION...]: keeps $BUILD/venv/NAME in step with a requirements file.
need_venv() {
  local venv=$BUILD/venv/$1
  cmp -s "$2" "$venv/requirements.txt" && return
  need_packages python3 python3-venv
  python3 -m venv "$venv"
  "$venv/bin/pip" install --quiet --disable-pip-version-check --no-compile -r "$2" "${@:3}" >&2
  cp "$2" "$venv/requirements.txt"
}

need_flights() { need_venv flights "$ROOT/tests/flights-requirements.txt" --no-deps; }

# need_program PROGRAM DESCRIPTION: for what the distributions ship too old, or not at all.
need_program() {
  command -v "$1" >/dev/null && return
  echo "This needs $2 on PATH" >&2
  exit 2
}

# need_conda NAME PACKAGE...: keeps these packages of conda-forge's in $BUILD/conda/NAME.
need_conda() {
  local prefix=$BUILD/conda/$1
  [[ -f $prefix/packages && $(<"$prefix/packages") == "${*:2}" ]] && return
  need_program micromamba "micromamba, to install ${*:2} from conda-forge,"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "${@:2}" >&2
  echo "${*:2}" >"$prefix/packages"
}
