# shellcheck shell=bash
# A lake for a script that tests or measures. Needs common.sh.

# need_lake WORKERS: installs $BUILD/venv/lake. Unless WAPGATE_LAKES_FILE names a lake, starts
# one and exports its variables; the script's trap on EXIT then becomes end_lake.
need_lake() {
  need_venv lake "$ROOT/tests/lake/requirements.txt"
  [[ -z ${WAPGATE_LAKES_FILE:-} ]] || return 0
  mkdir -p "$BUILD"
  own_lake=$(realpath "$(mktemp -d "$BUILD/lake.XXXXXX")")
  export WAPGATE_LAKE_DIR=$own_lake WAPGATE_LAKE_IS_TEMPORARY=true
  trap end_lake EXIT
  "$ROOT/scripts/lake" up --workers "$1" >&2
  # shellcheck source=/dev/null
  source "$own_lake/env"
}

# Ends the lake that need_lake started, if any. After a failure, its logs stay.
end_lake() {
  local status=$?
  [[ -n ${own_lake:-} ]] || return 0
  "$ROOT/scripts/lake" down
  if ((status == 0)); then
    rm -rf "$own_lake"
  else
    rm -rf "$own_lake/s3"
    echo "The lake's logs are in $own_lake" >&2
  fi
}
