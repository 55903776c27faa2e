# shellcheck shell=bash
# The tools behind the stubs and the tests, and builds of the other languages' examples. Needs common.sh.

TOOLS=$BUILD/tools
# A copy of the clients and examples, in which they are built as a user would build them.
LANGUAGES=$BUILD/languages

# The last release whose code asks for no particular runtime, and so runs on protobuf 4.21 and later.
GRPCIO_TOOLS=1.62.3
PROTOC_GEN_GO=v1.36.12
PROTOC_GEN_GO_GRPC=v1.6.2
GRPCURL=1.9.3

export GOMODCACHE=$TOOLS/go-modules GOFLAGS="-modcacherw -buildvcs=false"
PATH=$TOOLS/bin:$TOOLS/node/node_modules/.bin:$BUILD/conda/grpcurl/bin:$PATH

# digest PATH...: of the files at or below these paths of the project, less what builds leave there.
digest() (
  cd "$ROOT" || exit
  find "$@" \( -name node_modules -o -name target -o -name dist -o -name __pycache__ \) -prune \
    -o -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum
)

# unless_done NAME KEY COMMAND...: runs the command, unless it last succeeded with the same key.
unless_done() {
  local stamp=$TOOLS/done/$1 key=$2
  [[ -f $stamp && $(<"$stamp") == "$key" ]] && return
  mkdir -p "$TOOLS/done"
  rm -f "$stamp"
  "${@:3}" >&2
  echo "$key" >"$stamp"
}

# copy_folders FOLDER...: replaces their copies in $LANGUAGES.
copy_folders() {
  local folder
  mkdir -p "$LANGUAGES"
  for folder in "$@"; do rm -rf "${LANGUAGES:?}/$folder"; done
  tar -C "$ROOT" --exclude=node_modules --exclude=target --exclude=dist -c "$@" |
    tar -C "$LANGUAGES" -x
}

# side_by_side FUNCTION...: fails, after all have ended, if any did.
side_by_side() {
  local job jobs=() status=0
  for job in "$@"; do
    "$job" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || status=1; done
  return $status
}

install_python_generator() {
  local venv=$TOOLS/python
  rm -rf "$venv"
  need_packages python3 python3-venv
  if python3 -c 'import sys; sys.exit(sys.version_info >= (3, 13))'; then
    python3 -m venv "$venv"
  else
    need_program micromamba "micromamba, as grpcio-tools $GRPCIO_TOOLS needs Python 3.12 or older,"
    micromamba create --quiet --yes --prefix "$venv" --override-channels -c conda-forge python=3.12 pip
  fi
  "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-deps \
    --only-binary :all: "grpcio-tools==$GRPCIO_TOOLS"
}
need_python_generator() { unless_done python-generator $GRPCIO_TOOLS install_python_generator; }

install_go_generators() {
  GOBIN=$TOOLS/bin go install "google.golang.org/protobuf/cmd/protoc-gen-go@$PROTOC_GEN_GO"
  GOBIN=$TOOLS/bin go install "google.golang.org/grpc/cmd/protoc-gen-go-grpc@$PROTOC_GEN_GO_GRPC"
}
need_go_generators() {
  need_program go "Go 1.26"
  unless_done go-generators "$PROTOC_GEN_GO $PROTOC_GEN_GO_GRPC" install_go_generators
}

install_node_tools() {
  mkdir -p "$TOOLS/node"
  cp "$ROOT"/client/node/package{,-lock}.json "$TOOLS/node"
  npm ci --prefix "$TOOLS/node" --include=dev --ignore-scripts --loglevel=error
}
# buf, protoc-gen-es and Biome, which client/node/package-lock.json pins.
need_node_tools() {
  need_program npm "Node.js 20 or later, with npm,"
  unless_done node-tools "$(digest client/node/package-lock.json)" install_node_tools
}

install_oidc_provider() {
  mkdir -p "$TOOLS/oidc-provider"
  cp "$ROOT"/tests/harness/oidc_provider/package{,-lock}.json "$TOOLS/oidc-provider"
  npm ci --prefix "$TOOLS/oidc-provider" --ignore-scripts --no-audit --loglevel=error
}
need_oidc_provider() {
  need_program npm "Node.js 20 or later, with npm,"
  unless_done oidc-provider "$(digest tests/harness/oidc_provider/package-lock.json)" install_oidc_provider
}

need_grpcurl() { command -v grpcurl >/dev/null || need_conda grpcurl "grpcurl=$GRPCURL"; }

# Debian's package starts a service that listens on every interface. The tests start their own.
need_prometheus() {
  command -v prometheus >/dev/null && command -v promtool >/dev/null && return
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  if [[ -d /run/systemd/system ]] && ! command -v prometheus >/dev/null; then
    "${as_root[@]}" systemctl mask prometheus.service
    echo "The prometheus service stays off. To use it: systemctl unmask prometheus" >&2
  fi
  need_packages prometheus
  command -v promtool >/dev/null || need_packages promtool # A package of its own since Debian 13.
}

# maven FOLDER GOAL...
maven() {
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Djansi.passthrough=true ${MAVEN_OPTS-}" \
    mvn --batch-mode --quiet -Dmaven.repo.local="$TOOLS/maven" -Dstyle.color=never \
    --file "$LANGUAGES/$1" "${@:2}"
}

build_java_client() {
  copy_folders proto client/java
  maven client/java install
}
need_java_client() {
  need_program mvn "Maven, with Java 17 or later,"
  unless_done java-client "$(digest proto/wapgate client/java)" build_java_client
}

build_java_example() {
  copy_folders examples/java
  maven examples/java package
}
need_java_example() {
  need_java_client
  unless_done java-example "$(digest proto/wapgate client/java examples/java)" build_java_example
}

build_typescript_example() {
  copy_folders client/node examples/typescript
  (cd "$LANGUAGES/examples/typescript" && npm ci --ignore-scripts --loglevel=error && npm run --silent build)
}
need_typescript_example() {
  need_program npm "Node.js 20 or later, with npm,"
  unless_done typescript-example "$(digest client/node examples/typescript)" build_typescript_example
}

install_python_client() {
  rm -rf "$LANGUAGES/python"
  copy_folders client/python
  python3 -m venv "$LANGUAGES/python"
  "$LANGUAGES/python/bin/pip" install --quiet --disable-pip-version-check --no-compile "$LANGUAGES/client/python"
}
need_python_client() { unless_done python-client "$(digest client/python)" install_python_client; }

need_go_example() {
  need_program go "Go 1.26"
  go -C "$ROOT/examples/go" build -o "$LANGUAGES/bin/gate-go" .
}
