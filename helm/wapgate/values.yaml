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
  # The schema of the gate's records, where several gates share a database. Default: wapgate.
  schema: ""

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

oidc:
  # The `issuers` of docs/sign-in.md, as they are written there. If one names a file in
  # /var/run/secrets/kubernetes.io/serviceaccount, the gate gets its `token` and `ca.crt` there.
  issuers: []
  # Holds ca.crt, for an issuer with `ca_file: /etc/wapgate/oidc-ca.crt`.
  caSecret: ""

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
  # In place of tokenSecret: they bring a token of this service account, made for this audience.
  serviceAccountName: ""
  tokenAudience: ""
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
  # Signs people in through a provider, at which you register URL/oidc/callback. `oidc.issuers`
  # must have that issuer, with the client's id as an audience.
  oidc:
    issuer: ""
    clientId: ""
    # Holds the client's secret under `key`. A public client has none.
    existingSecret: ""
    key: client-secret
    # Default: the console's own.
    scopes: []
    # Holds ca.crt, the authority of the provider's certificate. Empty: the system's.
    caSecret: ""
  # More than 1 counts as 1, since it keeps its sessions in memory.
  replicaCount: 1
  service:
    type: ClusterIP
    port: 8470
    annotations: {}
    ipFamilyPolicy: ""
    ipFamilies: []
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
# Further containers of each replica. One without a securityContext gets the gate's. For a database
# proxy, use an init container with `restartPolicy: Always`, which runs until the gate has drained.
initContainers: []
extraContainers: []
# The replicas' service account, which must exist. The console and the Job do not get it.
serviceAccountName: ""

service:
  # For gRPC alone. Metrics have a Service of their own, which stays within the cluster.
  type: ClusterIP
  port: 50051
  annotations: {}
  # Pods listen on IPv6 and IPv4. By default a Service has the cluster's first family, and with
  # PreferDualStack it has both.
  ipFamilyPolicy: ""
  ipFamilies: []

networkPolicy:
  enabled: false
  # NetworkPolicyPeers that may call the gate, beside the chart's own clients.
  clients: []
  # Those that may read its metrics.
  scrapers: []
  # NetworkPolicyEgressRules for the database, any lakes, webhooks and issuers, and DNS. Empty: no restriction.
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
# One without a labelSelector counts the replicas.
topologySpreadConstraints: []
