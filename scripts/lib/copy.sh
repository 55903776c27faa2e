# shellcheck shell=bash
# Building a variant of the project beside the real one. Needs common.sh.

# copy_source FOLDER: puts the current source there. With FOLDER/build as its build folder, it has
# the project's own layout, so ccache knows every file that is not changed.
copy_source() {
  local entry
  mkdir -p "$1"
  for entry in CMakeLists.txt cmake proto common checks ingest server client tests scripts; do
    rm -rf "${1:?}/$entry"
    cp -R "$ROOT/$entry" "$1"
  done
}

# build_copy FOLDER [TARGET...]
build_copy() { WAPGATE_BUILD_DIR=$1/build "$1/scripts/build" "${@:2}"; }
