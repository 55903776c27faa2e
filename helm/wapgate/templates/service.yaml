apiVersion: v1
kind: Service
metadata:
  name: {{ include "wapgate.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" (list . "server") | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- include "wapgate.service" .Values.service | nindent 2 }}
  selector: {{- include "wapgate.selector" (list . "server") | nindent 4 }}
  ports:
    - name: grpc
      port: {{ .Values.service.port }}
      targetPort: grpc
      # A proxy that is told "grpc" expects HTTP/2 in clear.
      appProtocol: {{ if .Values.tls.existingSecret }}tls{{ else }}grpc{{ end }}
