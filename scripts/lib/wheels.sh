# shellcheck shell=bash
# Making the Python wheels from a finished build. Needs common.sh.

# collect_licences FOLDER: those of every package whose code is in the programs or loaded by them.
collect_licences() {
  local library package
  # These are compiled in.
  local packages=(libcli11-dev libfmt-dev libpg-query-dev libspdlog-dev nlohmann-json3-dev)
  for library in $(ldd "$BUILD"/bin/wapgate{,-server,-parquet,-web.so} | awk '$3 ~ "^/(usr/)?lib" { print $3 }' | sort -u); do
    # dpkg may know it by either of its paths.
    packages+=("$(dpkg-query --search "*/lib/${library#*/lib/}" | sed -n '1s/:.*//p')")
  done
  mkdir -p "$1"
  for package in "${packages[@]}"; do
    cp -L "/usr/share/doc/$package/copyright" "$1/$package.txt"
  done
  cp -RL /usr/share/common-licenses "$1" # Those files refer to these.
}

# make_wheels FOLDER
make_wheels() {
  local work=$BUILD/wheel tools=$BUILD/venv/wheel/bin
  local pip_wheel=("$tools/pip" wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation)
  need_venv wheel "$ROOT/cmake/prebuilt/requirements.txt"
  rm -rf "$work"
  collect_licences "$work/licences"
  "${pip_wheel[@]}" --wheel-dir "$1" "$ROOT/client/python"
  "${pip_wheel[@]}" --wheel-dir "$work" "$ROOT" --config-settings cmake.source-dir=cmake/prebuilt \
    --config-settings "cmake.define.WAPGATE_BUILD=$BUILD" \
    --config-settings "cmake.define.WAPGATE_LICENCES=$work/licences"
  PATH=$tools:$PATH auditwheel repair --wheel-dir "$1" "$work"/*.whl 2>"$work/auditwheel.log" ||
    { cat "$work/auditwheel.log" && return 1; }
}
