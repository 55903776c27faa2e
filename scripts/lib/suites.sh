# shellcheck shell=bash
# The suites of scripts/test: what each installs, and what it runs. Needs common.sh.

# shellcheck source=scripts/lib/tools.sh disable=SC2153
source "$ROOT/scripts/lib/tools.sh"
# shellcheck source=scripts/lib/extensions.sh
source "$ROOT/scripts/lib/extensions.sh"
# shellcheck source=scripts/lib/variants.sh
source "$ROOT/scripts/lib/variants.sh"
# shellcheck source=scripts/lib/wheels.sh
source "$ROOT/scripts/lib/wheels.sh"
# shellcheck source=tests/lake/need-lake.sh
source "$ROOT/tests/lake/need-lake.sh"

# The name, the groups, and what it tests. A suite in the group `side` may run beside another one,
# except the first four, which keep every core busy. The ones that wait most come last.
# shellcheck disable=SC2034
SUITES="\
unit              ci              The C++ tests
e2e               ci              The end-to-end and fault tests, and a short run of the judge of verdicts
lint              ci              scripts/lint
lake              ci              The gate on the lake in WAPGATE_LAKES_FILE, or else on a temporary one
python            ci              The Python client
compatibility     ci              The protos, database and Python client of each release. Needs Node.js and the git history
lint-clients      ci              scripts/lint-clients
languages         ci              The example in each language, and grpcurl. Needs Go, Node.js and Maven
demo              ci,side         scripts/demo
wheel             ci,side         The README's first steps, from the wheel in a new environment
dlt               ci,tools,side   The example with dlt
pyspark           ci,tools,side   The example with PySpark
airflow           ci,tools,side   The example with Airflow
dagster           ci,tools,side   Assets and their checks in Dagster
dbt               ci,tools,side   The example with dbt, and the gate's verdicts against dbt's
reports           ci,side         The HTML report and the console, in Chromium
sign-in           ci,side         The tokens of a real OpenID provider. Needs Node.js
deploy            ci,side         The Helm chart and the Compose file. Needs Go, micromamba and user namespaces
monitoring        ci,side         The alerts and the dashboard, in Prometheus. Needs Go
e2e-repeats       long,repeats    The tests of e2e that are marked long
lake-repeats      long,repeats    Those of lake
dbt-repeats       long,repeats    Those of dbt
kills             long            500 kills, or as many as WAPGATE_FAULT_KILLS says
failovers         long            50 failovers, or as many as WAPGATE_FAULT_FAILOVERS says
verdicts          long            The judge, on 100,000 batches. Takes BATCHES, --seeds and --jobs
lake-verdicts     long            The judge, on 300 batches in both a lake and PostgreSQL. Takes the same
lake-cluster      long            Part of lake, on a Trino with two workers, one of which is killed
lake-spark        long            Spark as a lake's writer, compactor and incremental reader
memory            long            The most memory that one upload can cost
planted           long            That the fault tests catch three bugs, planted in a copy of the source
sanitized         long            unit and e2e, under ASan and UBSan
postgres14        long,versions   e2e, with PostgreSQL 14. Needs micromamba, like the next three
postgres18        long,versions   e2e, with PostgreSQL 18
libpqxx7          long,versions   e2e, with libpqxx 7
libpqxx8          long,versions   e2e, with libpqxx 8
extensions-trixie long,extensions TimescaleDB and pg_partman, as Debian's trixie has them
extensions-sid    long,extensions The same, from sid
package           long            The packages, the Dockerfile and a clone, in bare roots. Needs root, on Debian"

fail() {
  echo "$*" >&2
  exit 2
}

# install_suite SUITE: runs during the build, so it must not use the programs.
install_suite() {
  need_packages openssl
  need_venv test tests/requirements.txt
  case $1 in
    e2e* | sanitized | postgres* | libpqxx*)
      need_packages pgbouncer locales postgresql-postgis
      need_flights
      ;;&
    postgres*) need_conda "$1" "postgresql=${1#postgres}" ;;
    lint)
      need_packages clang-format clang-tidy jq shellcheck
      need_venv mypy tests/python/requirements-mypy.txt
      ;;
    lake*)
      need_flights
      need_venv lake tests/lake/requirements.txt
      [[ ${WAPGATE_LAKES_FILE-} ]] || scripts/lake install
      ;;&
    pyspark | lake-spark) command -v java >/dev/null || need_packages default-jre-headless ;;&
    lake-spark) need_spark ;;
    python | compatibility)
      need_packages git time
      need_venv python tests/python/requirements.txt
      ;;&
    compatibility) need_node_tools ;;
    lint-clients | languages)
      side_by_side need_python_generator need_go_generators need_node_tools need_go_example \
        need_java_example need_typescript_example
      ;;&
    languages)
      need_packages jq
      side_by_side need_python_client need_grpcurl
      ;;
    sign-in) need_oidc_provider ;;
    wheel) need_venv wheel cmake/prebuilt/requirements.txt ;;
    airflow | dagster | dlt | pyspark) need_venv "$1" "tests/tools/$1/requirements.txt" ;;
    dbt*) need_venv dbt-core tests/tools/dbt/dbt-core.txt ;;
    reports)
      need_oidc_provider
      command -v chromium >/dev/null || need_packages chromium
      need_packages fonts-dejavu-core
      need_venv reports tests/reports/requirements.txt
      ;;
    monitoring | deploy)
      need_program go "Go 1.26"
      need_prometheus
      ;;&
    deploy)
      need_packages bubblewrap
      need_conda deploy kubernetes-server=1.34 etcd=3.4 "kubernetes-helm=${HELM_VERSION:-4}" docker-compose=5
      go -C tests/deploy/operator_types build -o "$TOOLS/bin/operator-types" .
      ;;
    package) need_bare_root ;;
  esac
}

# run_suite SUITE [PYTEST ARGUMENT...]
run_suite() {
  local suite=$1
  shift
  export WAPGATE_BUILD_DIR=$BUILD
  case $suite in
    *-repeats) run_suite "${suite%-repeats}" -m long "$@" ;;
    unit) run_unit "$BUILD" ;;
    e2e) run_e2e "$@" ;;
    demo | lint | lint-clients) "scripts/$suite" ;;
    lake)
      # Over so short a run of small queries, Java's optimizing compiler costs more than it saves.
      JDK_JAVA_OPTIONS=-XX:TieredStopAtLevel=1 need_lake 0
      PYTHONPATH=$ROOT/client/python/src run_pytest lake tests/lake --ignore=tests/lake/{cluster,spark} \
        --numprocesses 4 --maxschedchunk 1 --timeout 300 "$@"
      ;;
    python) run_pytest python tests/python --numprocesses 2 "$@" ;;
    compatibility)
      need_history
      run_pytest python tests/compatibility --numprocesses 2 --dist loadfile "$@"
      ;;
    languages) run_pytest test tests/languages --numprocesses auto --maxprocesses 4 "$@" ;;
    wheel)
      rm -f "$BUILD"/packages/*.whl
      make_wheels "$BUILD/packages"
      run_pytest test tests/package/test_wheel_here.py "$@"
      ;;
    airflow | dagster | dlt | pyspark) PATH=$BUILD/venv/$suite/bin:$PATH run_pytest "$suite" "tests/tools/$suite" "$@" ;;
    dbt) run_pytest test tests/tools/dbt "$@" ;;
    # WAPGATE_PICTURE=docs/report.png and WAPGATE_CONSOLE_PICTURE=docs/console.png renew the README's pictures.
    reports) run_pytest reports tests/reports "$@" ;;
    deploy)
      # The deployments listen on fixed ports of every interface, so they get a network with loopback alone.
      PATH=$BUILD/conda/deploy/bin:$PATH bwrap --dev-bind / / --unshare-net \
        "$BUILD/venv/test/bin/pytest" -q -o testpaths=tests/deploy "$@"
      ;;
    sign-in) run_pytest test tests/sign_in "$@" ;;
    monitoring) run_pytest test tests/monitoring --numprocesses 2 --dist loadfile "$@" ;;

    kills | failovers | verdicts | lake-verdicts) keep_server "$suite" ;;&
    kills | failovers)
      WAPGATE_FAULT_KILLS=${WAPGATE_FAULT_KILLS:-500} WAPGATE_FAULT_FAILOVERS=${WAPGATE_FAULT_FAILOVERS:-50} \
        run_pytest test "tests/faults/test_$suite.py" --capture=no "$@"
      ;;
    verdicts) PYTHONPATH=tests "$BUILD/venv/test/bin/python" -m verdicts "$@" ;;
    lake-verdicts)
      WAPGATE_BUILD_DIR=$BUILD need_lake 0
      PYTHONPATH=tests "$BUILD/venv/lake/bin/python" -m verdicts --lake "$@"
      ;;
    lake-cluster)
      unset WAPGATE_LAKES_FILE
      need_lake 2
      run_pytest lake "$(echo tests/lake/{test_modes.py,test_flights.py,cluster})" --timeout 600 "$@"
      ;;
    lake-spark)
      need_lake 0
      ICEBERG_JARS=$(realpath "$BUILD"/venv/lake-spark/jars/*.jar | paste -sd,) \
        PATH=$BUILD/venv/lake-spark/bin:$PATH run_pytest lake-spark tests/lake/spark "$@"
      ;;
    memory) run_pytest test tests/memory -rP "$@" ;;
    planted) with_planted_bugs ;;
    sanitized) with_sanitizers "$@" ;;
    postgres*)
      export WAPGATE_POSTGRES_BIN=$BUILD/conda/$suite/bin
      "$WAPGATE_POSTGRES_BIN/postgres" --version
      run_e2e -m '' "$@"
      ;;
    libpqxx*) with_libpqxx "${suite#libpqxx}" "$@" ;;
    extensions-*)
      need_extensions "${suite#extensions-}"
      run_pytest test tests/extensions "$@"
      ;;
    package)
      scripts/package
      run_pytest test tests/package --timeout 3600 "$@"
      ;;
    *) fail "scripts/lib/suites.sh does not say how to run $suite" ;;
  esac
}

# run_pytest VENV PATHS [ARGUMENT...]: a path among the arguments takes the place of PATHS.
run_pytest() { "$BUILD/venv/$1/bin/pytest" -q -o "testpaths=$2" "${@:3}"; }

run_unit() { ctest --test-dir "$1" --output-on-failure --no-tests=error --parallel "$(nproc)"; }

# More processes than cores, since many tests wait for a timer.
run_e2e() {
  run_pytest test 'tests/e2e tests/faults tests/verdicts' --numprocesses $(($(nproc) * 2)) \
    --maxprocesses 4 --dist worksteal "$@"
}

# keep_server SUITE: for a run that starts servers to its end, and must not pick up a later build.
keep_server() {
  export WAPGATE_BUILD_DIR=$BUILD/$1
  mkdir -p "$BUILD/$1/bin"
  cp --remove-destination "$BUILD/bin/wapgate-server" "$BUILD/$1/bin"
}

need_history() {
  local version commit
  while read -r version commit; do
    git cat-file -e "$commit^{commit}" ||
      fail "Release $version is read from commit $commit, so this needs a clone with the whole" \
        "history. In a shallow one, run: git fetch --unshallow"
  done < <(grep '^[^#]' tests/compatibility/releases.txt)
}

# With the jars that the example names.
need_spark() {
  local jars=$BUILD/venv/lake-spark/jars jar
  command -v mvn >/dev/null || need_packages maven
  need_venv lake-spark tests/lake/spark/requirements.txt
  rm -rf "$jars"
  grep -o 'org\.apache\.iceberg:[^"]*' examples/iceberg/spark_trips.py | while read -r jar; do
    mvn --quiet --batch-mode -Dmaven.repo.local="$BUILD/lake/programs/maven" dependency:copy \
      -Dartifact="$jar" -DoutputDirectory="$jars" </dev/null
  done
}

need_bare_root() {
  ((EUID == 0)) || fail "This needs root, for debootstrap"
  need_packages bubblewrap buildah debootstrap git
  [[ ! -d $BUILD/bare ]] || return 0
  rm -rf "$BUILD/bare.new"
  debootstrap --variant=minbase "$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" "$BUILD/bare.new"
  mv "$BUILD/bare.new" "$BUILD/bare"
}
