{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "wapgate.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" (list . "server") | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "wapgate.selector" (list . "server") | nindent 6 }}
  policyTypes: [Ingress{{ if .Values.networkPolicy.egress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: grpc}]
      from:
        - podSelector:
            matchLabels: {{- include "wapgate.selector" (list . "client") | nindent 14 }}
        {{- if .Values.console.enabled }}
        - podSelector:
            matchLabels: {{- include "wapgate.selector" (list . "console") | nindent 14 }}
        {{- end }}
        {{- with .Values.networkPolicy.clients }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    {{- /* A rule with no peers would admit everyone. */}}
    {{- with .Values.networkPolicy.scrapers }}
    - ports: [{port: metrics}]
      from: {{- toYaml . | nindent 8 }}
    {{- end }}
  {{- with .Values.networkPolicy.egress }}
  egress: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
