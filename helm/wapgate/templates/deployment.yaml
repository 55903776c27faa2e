{{- $server := list . "server" -}}
{{- $linger := 5 -}}
{{- $account := "/var/run/secrets/kubernetes.io/serviceaccount" -}}
{{- $asksCluster := false -}}
{{- $annotations := deepCopy .Values.podAnnotations -}}
{{- range .Values.oidc.issuers -}}
{{- $asksCluster = or $asksCluster (has $account (list (.ca_file | default "" | dir) (.token_file | default "" | dir))) -}}
{{- end -}}
{{- /* Replicas read the issuers when they start, so a change must replace them. */ -}}
{{- with .Values.oidc.issuers -}}
{{- $_ := set $annotations "checksum/oidc" (toJson . | sha256sum) -}}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "wapgate.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" $server | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicaCount }}
  {{- end }}
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {{- include "wapgate.selector" $server | nindent 6 }}
  template:
    metadata:
      labels: {{- include "wapgate.podLabels" (append $server .Values.podLabels) | nindent 8 }}
      {{- with $annotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "wapgate.pod" . | nindent 6 }}
      {{- with .Values.serviceAccountName }}
      serviceAccountName: {{ quote . }}
      {{- end }}
      {{- /* After the drain, a call on a silent database takes 10 s more to end. */}}
      terminationGracePeriodSeconds: {{ add $linger .Values.drainSeconds 15 }}
      affinity:
        {{- with .Values.affinity }}
        {{- toYaml . | nindent 8 }}
        {{- else }}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {{- include "wapgate.selector" $server | nindent 20 }}
        {{- end }}
      {{- with .Values.topologySpreadConstraints }}
      {{- $replicas := dict "matchLabels" (include "wapgate.selector" $server | fromYaml) }}
      topologySpreadConstraints: {{- include "wapgate.withDefault" (list . "labelSelector" $replicas) | indent 8 }}
      {{- end }}
      {{- with .Values.initContainers }}
      initContainers: {{- include "wapgate.withDefault" (list . "securityContext" $.Values.securityContext) | indent 8 }}
      {{- end }}
      containers:
        - name: wapgate
          {{- include "wapgate.container" . | nindent 10 }}
          command: [wapgate-server]
          args:
            - --listen=[::]:50051
            - --metrics-listen=[::]:9464
            - --pool-size={{ .Values.database.poolSize }}
            - --max-connection-age={{ .Values.maxConnectionAge }}
            - --drain-timeout={{ .Values.drainSeconds }}s
            - --log-level={{ .Values.logLevel }}
            {{- if .Values.tls.existingSecret }}
            - --tls-cert=/etc/wapgate/tls.crt
            - --tls-key=/etc/wapgate/tls.key
            {{- end }}
            {{- if .Values.tls.clientCaSecret }}
            - --tls-client-ca=/etc/wapgate/client-ca.crt
            {{- end }}
            {{- if .Values.tokens.existingSecret }}
            - --tokens-file=/etc/wapgate/tokens
            {{- end }}
            {{- if .Values.oidc.issuers }}
            - --oidc-file=/etc/wapgate-oidc/oidc.yaml
            {{- end }}
            {{- with .Values.database.schema }}
            - --schema={{ . }}
            {{- end }}
            {{- if .Values.lakes.existingSecret }}
            - --lakes-file=/etc/wapgate/lakes.yaml
            {{- end }}
            {{- if .Values.webhooks.existingSecret }}
            - --webhooks-file=/etc/wapgate-webhooks/{{ .Values.webhooks.key }}
            {{- end }}
            {{- with .Values.webhooks.consoleUrl | default .Values.console.url }}
            - {{ printf "--console-url=%s" . | quote }}
            {{- end }}
            {{- if .Values.allowInsecure }}
            - --allow-insecure
            {{- end }}
            {{- range .Values.extraArgs }}
            - {{ quote . }}
            {{- end }}
          env:
            - name: WAPGATE_DATABASE_URL
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.database.existingSecret | quote }}
                  key: {{ .Values.database.key | quote }}
            {{- if .Values.database.caSecret }}
            - {name: PGSSLROOTCERT, value: /etc/wapgate/database-ca.crt}
            {{- end }}
            {{- with .Values.extraEnv }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
          ports:
            - {name: grpc, containerPort: 50051}
            - {name: metrics, containerPort: 9464}
          # The server listens once it has migrated its schema, which may wait for another replica.
          startupProbe:
            httpGet: {path: /livez, port: metrics}
            periodSeconds: 2
            failureThreshold: 300
          # Ignores the database: a restart would not bring that back.
          livenessProbe:
            httpGet: {path: /livez, port: metrics}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 4
          # Serves on until the Service has stopped sending it connections.
          lifecycle:
            preStop:
              exec: {command: [sleep, {{ quote $linger }}]}
          resources: {{- toYaml .Values.resources | nindent 12 }}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: secrets, mountPath: /etc/wapgate, readOnly: true}
            {{- if .Values.webhooks.existingSecret }}
            - {name: webhooks, mountPath: /etc/wapgate-webhooks, readOnly: true}
            {{- end }}
            {{- if .Values.oidc.issuers }}
            - {name: oidc, mountPath: /etc/wapgate-oidc, readOnly: true}
            {{- end }}
            {{- if $asksCluster }}
            - {name: cluster-access, mountPath: {{ $account }}, readOnly: true}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
        {{- include "wapgate.withDefault" (list .Values.extraContainers "securityContext" .Values.securityContext) | indent 8 }}
      volumes:
        {{- include "wapgate.secrets" (list
          (list .Values.database.caSecret "ca.crt" "database-ca.crt")
          (list .Values.tls.existingSecret "tls.crt" "tls.crt")
          (list .Values.tls.existingSecret "tls.key" "tls.key")
          (list .Values.tls.clientCaSecret "ca.crt" "client-ca.crt")
          (list .Values.tokens.existingSecret .Values.tokens.key "tokens")
          (list .Values.oidc.caSecret "ca.crt" "oidc-ca.crt")
          (list .Values.lakes.existingSecret .Values.lakes.key "lakes.yaml")) | nindent 8 }}
        {{- with .Values.webhooks.existingSecret }}
        - name: webhooks
          projected: {sources: [{secret: {name: {{ quote . }}}}]}
        {{- end }}
        {{- if .Values.oidc.issuers }}
        - {name: oidc, configMap: {name: {{ include "wapgate.name" . }}-oidc}}
        {{- end }}
        {{- if $asksCluster }}
        - name: cluster-access
          projected:
            sources:
              - serviceAccountToken: {path: token}
              - configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
