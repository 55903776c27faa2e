{{- if .Values.console.enabled }}
{{- $console := .Values.console -}}
{{- $component := list . "console" }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "wapgate.name" . }}-console
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" $component | nindent 4 }}
spec:
  {{- /* A second one would not know the first one's sessions. */}}
  replicas: {{ min (int $console.replicaCount) 1 }}
  selector:
    matchLabels: {{- include "wapgate.selector" $component | nindent 6 }}
  template:
    metadata:
      labels: {{- include "wapgate.podLabels" (append $component $console.podLabels) | nindent 8 }}
      {{- with $console.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "wapgate.pod" . | nindent 6 }}
      containers:
        - name: wapgate
          {{- include "wapgate.container" . | nindent 10 }}
          command: [wapgate, ui]
          args:
            - --listen=[::]:8470
            {{- with $console.url }}
            - {{ printf "--url=%s" . | quote }}
            {{- end }}
            {{- if $console.tlsSecret }}
            - --https-cert=/etc/wapgate/https.crt
            - --https-key=/etc/wapgate/https.key
            {{- else }}
            - --allow-http
            {{- end }}
            {{- if $console.allowAnonymous }}
            - --allow-anonymous
            {{- end }}
            {{- if $console.oidc.issuer }}
            - {{ printf "--oidc-issuer=%s" $console.oidc.issuer | quote }}
            - {{ printf "--oidc-client-id=%s" $console.oidc.clientId | quote }}
            {{- if $console.oidc.existingSecret }}
            - --oidc-client-secret-file=/etc/wapgate/client-secret
            {{- end }}
            {{- with $console.oidc.scopes }}
            - {{ printf "--oidc-scopes=%s" (join "," .) | quote }}
            {{- end }}
            {{- if $console.oidc.caSecret }}
            - --oidc-ca=/etc/wapgate/oidc-ca.crt
            {{- end }}
            {{- end }}
          env: {{- include "wapgate.connection" . | nindent 12 }}
          ports:
            - {name: web, containerPort: 8470}
          # Both ignore the gate: while that is away, the console's pages say so.
          {{- range list "livenessProbe" "readinessProbe" }}
          {{ . }}:
            httpGet: {path: /livez, port: web, scheme: {{ if $console.tlsSecret }}HTTPS{{ else }}HTTP{{ end }}}
            periodSeconds: 10
            timeoutSeconds: 5
          {{- end }}
          # Serves on until the Service has stopped sending it connections.
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}
          resources: {{- toYaml $console.resources | nindent 12 }}
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - {name: secrets, mountPath: /etc/wapgate, readOnly: true}
      volumes:
        {{- include "wapgate.secrets" (list
          (list .Values.tls.existingSecret .Values.tls.caKey "ca.crt")
          (list .Values.client.tlsSecret "tls.crt" "tls.crt")
          (list .Values.client.tlsSecret "tls.key" "tls.key")
          (list $console.oidc.existingSecret $console.oidc.key "client-secret")
          (list $console.oidc.caSecret "ca.crt" "oidc-ca.crt")
          (list $console.tlsSecret "tls.crt" "https.crt")
          (list $console.tlsSecret "tls.key" "https.key")) | nindent 8 }}
{{- end }}
