{{- with .Values.oidc.issuers }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "wapgate.name" $ }}-oidc
  namespace: {{ $.Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" (list $ "server") | nindent 4 }}
data:
  oidc.yaml: {{ dict "issuers" . | toYaml | toJson }}
{{- end }}
