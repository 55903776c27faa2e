{{- if .Values.console.enabled }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "wapgate.name" . }}-console
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" (list . "console") | nindent 4 }}
  {{- with .Values.console.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- include "wapgate.service" .Values.console.service | nindent 2 }}
  selector: {{- include "wapgate.selector" (list . "console") | nindent 4 }}
  ports:
    - name: web
      port: {{ .Values.console.service.port }}
      targetPort: web
      appProtocol: {{ if .Values.console.tlsSecret }}https{{ else }}http{{ end }}
{{- end }}
