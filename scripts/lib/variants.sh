# shellcheck shell=bash
# Suites that build a variant of the project beside the real one, and test that. Part of suites.sh.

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

# Takes only libpqxx and the C++ runtime that it needs: libpq and OpenSSL stay the system's, which
# gRPC shares. They are copies, since conda's libraries look for others beside themselves.
extract_libpqxx() {
  local from=$1 to=$2
  rm -rf "$to"
  mkdir -p "$to/include" "$to/lib"
  cp -R "$from/include/pqxx" "$to/include"
  cp -P "$from"/lib/{libpqxx*.so,libstdc++.so*} "$to/lib"
  cat >"$to/libpqxx.pc" <<PC
Name: libpqxx
Description: libpqxx from conda-forge
$(grep '^Version:' "$from/lib/pkgconfig/libpqxx.pc")
Requires: libpq
Libs: -L$to/lib -lpqxx -lstdc++
PC
}

# with_libpqxx VERSION [PYTEST ARGUMENT...]
with_libpqxx() {
  local copy=$BUILD/libpqxx$1 compiler=(c++)
  local pqxx=$copy/pqxx
  need_conda "libpqxx$1" "libpqxx=$1"
  if (($1 >= 8)) && ! c++ -std=c++20 -fsyntax-only -x c++ - <<<'#include <format>' 2>/dev/null; then
    need_conda gcc13 gxx_impl_linux-64=13 # libpqxx 8 includes <format>.
    compiler=("$BUILD/conda/gcc13/bin/x86_64-conda-linux-gnu-g++" --sysroot=/
      -idirafter "/usr/include/$(c++ -print-multiarch)")
  fi
  copy_source "$copy"
  extract_libpqxx "$BUILD/conda/libpqxx$1" "$pqxx"

  # One file includes libpqxx. The others keep their flags, and so come from ccache.
  cat >"$copy/compile" <<LAUNCHER
#!/usr/bin/env bash
[[ \$* == */server/records/db/connection.cc* ]] || exec ccache "\$@"
exec ${compiler[*]@Q} -isystem ${pqxx@Q}/include "\${@:2}"
LAUNCHER
  chmod +x "$copy/compile"
  PKG_CONFIG_PATH=$pqxx cmake -S "$copy" -B "$copy/build" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_COMPILER_LAUNCHER="$copy/compile" >&2
  PKG_CONFIG_PATH=$pqxx build_copy "$copy"
  ldd "$copy/build/bin/wapgate-server" | grep "libpqxx-$1" || fail "The server is not linked with libpqxx $1"
  WAPGATE_BUILD_DIR=$copy/build run_e2e -m '' "${@:2}"
}

# test_planted_copy SELECTION LOG: builds the copy, and returns pytest's exit code.
test_planted_copy() {
  build_copy "$copy" wapgate-server >"$2" 2>&1 || fail "the copy does not build; see $2"
  WAPGATE_BUILD_DIR=$copy/build run_pytest test tests/faults --exitfirst -m '' -k "$1" >"$2" 2>&1
}

# plant NAME SELECTION FILE OLD NEW: the selected tests must pass with OLD, and fail with NEW.
plant() {
  local name=$1 selection=$2 file=$copy/$3 old=$4 new=$5 log=$copy/$1.log sound code=0
  sound=$(<"$file")
  [[ $sound == *"$old"* && ${sound#*"$old"} != *"$old"* ]] ||
    fail "$name: $3 no longer has exactly one '$old'; plant the bug another way"
  test_planted_copy "$selection" "$log" || fail "$name: the tests fail even without the bug; see $log"

  printf '%s\n' "${sound/"$old"/"$new"}" >"$file"
  test_planted_copy "$selection" "$log" || code=$?
  printf '%s\n' "$sound" >"$file"
  if ((code != 1)) || ! grep -q '^E  *AssertionError' "$log"; then
    fail "$name: no assertion caught the bug; see $log"
  fi
  echo "$name: caught by $(grep -m 1 '^FAILED' "$log" | cut -d ' ' -f 2)"
  grep -m 1 '^E  *AssertionError' "$log" | cut -c 2-160
}

# Plants three bugs, one at a time, in a copy of the source. The fault tests must catch each.
with_planted_bugs() {
  local copy=$BUILD/planted
  copy_source "$copy"

  plant skip-the-audit-test 'test_model and append-wap' server/gate/publish.cc \
    '(Decides() && state ==' \
    '(state =='

  # shellcheck disable=SC2016 # $1 is SQL's.
  plant skip-the-lock test_kills server/records/contracts.cc \
    'wapgate.datasets WHERE name = $1 FOR NO KEY UPDATE' \
    'wapgate.datasets WHERE name = $1'

  plant split-the-commit 'test_cuts and publish_append' server/gate/serving.cc \
    'RETURN_IF_ERROR(records::RecordServed(' \
    'RETURN_IF_ERROR(db.Script("COMMIT; BEGIN")); RETURN_IF_ERROR(records::RecordServed('
}

# with_sanitizers [PYTEST ARGUMENT...]: a report from any process fails it, whatever the tests say.
with_sanitizers() {
  local folder=$BUILD/sanitized status=0 compile link reports fault
  # The system's gRPC, Protobuf and Abseil are not instrumented. Their headers change layouts and
  # poison memory when they see ASan's macro or miss NDEBUG, and would then disagree with the libraries.
  compile=(-O0 -DNDEBUG -U__SANITIZE_ADDRESS__ -D_GLIBCXX_ASSERTIONS -fno-omit-frame-pointer
    '-fsanitize=address,undefined' -fno-sanitize-recover=all)
  # As a shared library beside ASan's, GCC's UBSan ignores log_path.
  link=(-static-libasan -static-libubsan)

  reports=$(mktemp -d /tmp/wapgate-reports.XXXXXX)
  chmod 1777 "$reports" # Some tests run the server as another user.
  export ASAN_OPTIONS=log_path=$reports/report:detect_container_overflow=0:handle_abort=1
  export UBSAN_OPTIONS=log_path=$reports/report:print_stacktrace=1

  # libpqxx 6.4 asks for the encoding before it takes a result, and so leaks the 2 kB error result of a
  # connection that breaks during a query.
  mkdir -p "$folder"
  echo leak:libpqxx-6.4.so >"$folder/known-leaks"
  export LSAN_OPTIONS=suppressions=$folder/known-leaks:print_suppressions=0

  # An empty folder proves something only if each sanitizer's reports do arrive there.
  for fault in 'int* p = new int(n); delete p; return *p;' 'return n + 2147483647;' \
    'while (n < 9) n += *new int(1);'; do
    g++ "${compile[@]}" "${link[@]}" -w -x c++ -o "$folder/canary" - <<<"int main(int n, char**) { $fault }"
    "$folder/canary" || true
    rm "$reports"/report.* || fail "No report was written for: $fault"
  done

  cmake -S "$ROOT" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=g++ \
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_FLAGS="${compile[*]}" \
    -DCMAKE_EXE_LINKER_FLAGS="${link[*]}" >&2
  export WAPGATE_BUILD_DIR=$folder
  "$ROOT/scripts/build" wapgate-server wapgate unit_tests

  run_unit "$folder" || status=1
  # ASan's shadow memory and quarantine defeat the tests that measure or cap memory.
  run_e2e --numprocesses auto --timeout 600 -m '' -k 'not memory' "$@" || status=1

  if ! rmdir "$reports" 2>/dev/null; then
    grep -hE 'SUMMARY|runtime error' "$reports"/* | sort | uniq -c >&2 || true
    fail "The sanitizers' reports are in $reports"
  fi
  return $status
}
