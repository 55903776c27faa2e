# Every Secret named here must exist in the release's namespace. The chart makes none.

image:
  # Build the Dockerfile, and push it to a registry of yours.
  repository: ""
  # Default: the chart's appVersion. For a tag of digits alone, use --set-string.
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []
# Replaces RELEASE-wapgate in the names of the resources.
fullnameOverride: ""

database:
  # Holds postgresql://USER:PASSWORD@HOST/DATABASE under `key`.
  existingSecret: ""
  key: url
  # Holds ca.crt, for a URL with sslmode=verify-full.
  caSecret: ""
  # The most connections of each replica.
  poolSize: 16

tls:
  # Holds tls.crt and tls.key, valid for NAME.NAMESPACE.svc. Replicas read it when they start.
  existingSecret: ""
  # Where it holds the authority that the chart's own clients trust. Empty: the system's.
  caKey: ca.crt
  # Holds ca.crt. Makes TLS mutual: only clients with a certificate from there connect.
  clientCaSecret: ""

tokens:
  # Holds the entries from `wapgate token`, one a line, under `key`. A change needs no restart.
  existingSecret: ""
  key: tokens

lakes:
  # Holds the lakes file under `key`: the addresses and credentials of Iceberg catalogs and their
  # Trinos. Replicas read it when they start.
  existingSecret: ""
  key: lakes.yaml

webhooks:
  # Holds the webhooks file under `key`. Its other keys become files beside that one, for
  # `secret_file` and `ca_file` to name. Replicas read them when they start.
  existingSecret: ""
  key: webhooks.yaml
  # Where people reach the console, such as https://wapgate.example.com, for the webhooks' links.
  # Default: console.url, or else http://127.0.0.1:8470, which suits `kubectl port-forward`.
  consoleUrl: ""

# Runs without TLS or without tokens, for a mesh or network that does the protecting.
allowInsecure: false

# Name -> a contract's text, as with --set-file contracts.orders=orders.yaml. After each install,
# upgrade and rollback, a Job applies them in the order of their names. It removes none.
contracts: {}
contractsJob:
  # How long it may take, waiting for the gate included.
  deadlineSeconds: 280

# How that Job and `helm test` connect.
client:
  # Holds a token under `tokenKey`. The Job needs an admin's.
  tokenSecret: ""
  tokenKey: token
  # Holds tls.crt and tls.key, for mutual TLS.
  tlsSecret: ""
  # HOST:PORT, if the certificate is for another name than the Service's.
  server: ""
  podAnnotations: {}
  podLabels: {}
  resources:
    requests: {cpu: 10m, memory: 32Mi}
    limits: {memory: 128Mi}

# The web console. It connects as `client` says, but never with that token: people bring their own.
console:
  enabled: false
  # Where browsers reach it, such as https://wapgate.example.com. Needed with allowHttp.
  url: ""
  # Holds tls.crt and tls.key, for browsers. Replicas read it when they start.
  tlsSecret: ""
  # Serves without TLS, behind an ingress or a mesh that has it.
  allowHttp: false
  # Serves a gate that has no tokens. Whoever reaches the console is then an admin.
  allowAnonymous: false
  replicaCount: 1
  service:
    type: ClusterIP
    port: 8470
    annotations: {}
  podAnnotations: {}
  podLabels: {}
  resources:
    requests: {cpu: 50m, memory: 64Mi}
    limits: {memory: 512Mi}

replicaCount: 2
autoscaling:
  enabled: false
  minReplicas: 2
  # The database must allow this many pools.
  maxReplicas: 4
  targetCPUUtilizationPercentage: 70
podDisruptionBudget:
  enabled: true
  maxUnavailable: 1

# A Service balances connections, not calls. Clients connect anew this often, and so find new
# replicas. Running calls are not cut.
maxConnectionAge: 5m
# How long a stopping replica lets its running calls go on.
drainSeconds: 60
logLevel: info
# Further flags of wapgate-server, such as --max-uploads=32.
extraArgs: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []

service:
  # For gRPC alone. Metrics have a Service of their own, which stays within the cluster.
  type: ClusterIP
  port: 50051
  annotations: {}

networkPolicy:
  enabled: false
  # NetworkPolicyPeers that may call the gate, beside the chart's own clients.
  clients: []
  # Those that may read its metrics.
  scrapers: []
  # NetworkPolicyEgressRules for the database, any lakes and webhooks, and DNS. Empty: no restriction.
  egress: []

# These two need the Prometheus Operator. `labels` must match what its Prometheus selects.
serviceMonitor:
  enabled: false
  labels: {}
  # A minute at most.
  interval: 30s
prometheusRule:
  enabled: false
  labels: {}
# A ConfigMap for Grafana's dashboard sidecar.
dashboard:
  enabled: false
  labels: {grafana_dashboard: "1"}
  annotations: {}

resources:
  requests: {cpu: 250m, memory: 256Mi}
  limits: {memory: 1Gi}
# These meet the "restricted" Pod Security Standard.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
podAnnotations: {}
podLabels: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
# Default: replicas prefer different nodes.
affinity: {}
