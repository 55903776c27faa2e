{{/* What the specs of all pods share. */}}
{{- define "wapgate.pod" -}}
automountServiceAccountToken: false
enableServiceLinks: false
{{- range $key := list "imagePullSecrets" "priorityClassName" "nodeSelector" "tolerations" }}
{{- with index $.Values $key }}
{{ $key }}: {{ toJson . }}
{{- end }}
{{- end }}
securityContext: {{- toYaml .Values.podSecurityContext | nindent 2 }}
{{- end }}

{{/* What all containers share. */}}
{{- define "wapgate.container" -}}
{{- $repository := required "set image.repository to where you pushed the image" .Values.image.repository -}}
image: {{ printf "%s:%s" $repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
imagePullPolicy: {{ .Values.image.pullPolicy }}
securityContext: {{- toYaml .Values.securityContext | nindent 2 }}
{{- end }}

{{/* A list of the user's containers or constraints. Takes (list ITEMS KEY DEFAULT), for items without KEY. */}}
{{- define "wapgate.withDefault" -}}
{{- range first . }}
{{- $item := deepCopy . }}
{{- if not (hasKey $item (index $ 1)) }}{{ $item = set $item (index $ 1) (last $) }}{{ end }}
- {{ toJson $item }}
{{- end }}
{{- end }}

{{/*
One volume for /etc/wapgate. Takes a list of (list SECRET KEY PATH), and skips those that lack a
Secret or a key. Mounted whole, it follows changes of the Secrets.
*/}}
{{- define "wapgate.secrets" -}}
{{- $sources := list -}}
{{- range . -}}
{{- if and (index . 0) (index . 1) -}}
{{- $items := list (dict "key" (index . 1) "path" (index . 2)) -}}
{{- $sources = append $sources (dict "secret" (dict "name" (index . 0) "items" $items)) -}}
{{- end -}}
{{- end -}}
- name: secrets
  projected: {{- dict "sources" $sources | toYaml | nindent 4 }}
{{- end }}

{{/* The variables with which the command line reaches the gate, less a token. */}}
{{- define "wapgate.connection" -}}
- {name: WAPGATE_SERVER, value: {{ .Values.client.server | default (include "wapgate.address" .) | quote }}}
{{- if not .Values.tls.existingSecret }}
- {name: WAPGATE_ALLOW_INSECURE, value: "true"}
{{- else if .Values.tls.caKey }}
- {name: WAPGATE_TLS_CA, value: /etc/wapgate/ca.crt}
{{- else }}
- {name: WAPGATE_TLS, value: "true"}
{{- end }}
{{- if .Values.client.tlsSecret }}
- {name: WAPGATE_TLS_CERT, value: /etc/wapgate/tls.crt}
- {name: WAPGATE_TLS_KEY, value: /etc/wapgate/tls.key}
{{- end }}
{{- end }}

{{/* The spec of a pod that runs the command line. Takes (dict "root" ROOT "script" TEXT ["files" CONFIGMAP]). */}}
{{- define "wapgate.client" -}}
{{- $values := .root.Values -}}
{{ include "wapgate.pod" .root }}
{{- with $values.client.serviceAccountName }}
serviceAccountName: {{ quote . }}
{{- end }}
restartPolicy: Never
containers:
  - name: wapgate
    {{- include "wapgate.container" .root | nindent 4 }}
    command: [sh, -c, {{ toJson .script }}]
    env:
      {{- include "wapgate.connection" .root | nindent 6 }}
      {{- if $values.client.tokenSecret }}
      - {name: WAPGATE_TOKEN_FILE, value: /etc/wapgate/token}
      {{- else if $values.client.tokenAudience }}
      - {name: WAPGATE_TOKEN_FILE, value: /var/run/secrets/wapgate/token}
      {{- end }}
    resources: {{- toYaml $values.client.resources | nindent 6 }}
    terminationMessagePolicy: FallbackToLogsOnError
    volumeMounts:
      - {name: secrets, mountPath: /etc/wapgate, readOnly: true}
      {{- if $values.client.tokenAudience }}
      - {name: token, mountPath: /var/run/secrets/wapgate, readOnly: true}
      {{- end }}
      {{- if .files }}
      - {name: files, mountPath: /files, readOnly: true}
      {{- end }}
volumes:
  {{- include "wapgate.secrets" (list
    (list $values.tls.existingSecret $values.tls.caKey "ca.crt")
    (list $values.client.tlsSecret "tls.crt" "tls.crt")
    (list $values.client.tlsSecret "tls.key" "tls.key")
    (list $values.client.tokenSecret $values.client.tokenKey "token")) | nindent 2 }}
  {{- with $values.client.tokenAudience }}
  - name: token
    projected: {sources: [{serviceAccountToken: {path: token, audience: {{ quote . }}}}]}
  {{- end }}
  {{- with .files }}
  - {name: files, configMap: {name: {{ . }}}}
  {{- end }}
{{- end }}
