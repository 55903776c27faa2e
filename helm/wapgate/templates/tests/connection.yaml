{{- /* Listing the datasets goes through the Service, TLS, the token and the database. */ -}}
{{- $script := "wapgate list" }}
{{- if and (include "wapgate.hasTokens" .) (not (or .Values.client.tokenSecret .Values.client.tokenAudience)) }}
{{- /* With no token to give, the gate must answer, and refuse. */ -}}
{{- $script = "wapgate list; [ $? = 3 ]" }}
{{- end }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "wapgate.name" . }}-test
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.podLabels" (list . "client" .Values.client.podLabels) | nindent 4 }}
  annotations:
    helm.sh/hook: test
    # It stays until the next test, or `helm test --logs` would not find it.
    helm.sh/hook-delete-policy: before-hook-creation
    {{- with .Values.client.podAnnotations }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  {{- include "wapgate.client" (dict "root" . "script" $script) | nindent 2 }}
