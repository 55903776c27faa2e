# shellcheck shell=bash
# Debian's PostgreSQL with TimescaleDB and pg_partman, from a suite that may be newer than the
# system's. Its packages are only unpacked, and its programs are pointed at their own libraries.

# download_from_suite SUITE FOLDER PACKAGE...: with all that they depend on, into FOLDER/archives.
download_from_suite() {
  local folder=$2 mirror apt
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    grep -m1 '/debian/$')
  mkdir -p "$folder"/{lists,archives}/partial
  touch "$folder/status"
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $1 main" \
    >"$folder/sources.list"
  apt=(apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$folder/lists" -o Dir::State::Status="$folder/status"
    -o Dir::Cache="$folder")
  "${apt[@]}" update >&2
  "${apt[@]}" install --yes --download-only --no-install-recommends "${@:3}" >&2
}

# need_extensions SUITE: sets WAPGATE_POSTGRES_BIN.
need_extensions() {
  local root=$BUILD/extensions/$1 package program libraries
  if [[ ! -f $root/ready ]]; then
    need_packages debian-archive-keyring patchelf
    rm -rf "$root"
    download_from_suite "$1" "$root/apt" '?name("^postgresql-[0-9]+-(timescaledb|partman)$")'
    for package in "$root"/apt/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
    rm -rf "$root/apt"
    libraries=$(echo "$root"/usr/lib/*-linux-gnu)
    for program in "$root"/usr/lib/postgresql/*/bin/{initdb,pg_dump,postgres}; do
      patchelf --set-interpreter "$libraries"/ld-linux* "$program"
      patchelf --force-rpath --set-rpath "$libraries" "$program"
    done
    cat >>"$(echo "$root"/usr/share/postgresql/*/postgresql.conf.sample)" <<CONF
shared_preload_libraries = timescaledb
timescaledb.telemetry_level = off
timescaledb.max_background_workers = 0
jit = off
CONF
    touch "$root/ready"
  fi
  WAPGATE_POSTGRES_BIN=$(echo "$root"/usr/lib/postgresql/*/bin)
  export WAPGATE_POSTGRES_BIN
}
