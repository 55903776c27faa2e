apiVersion: v1
kind: Service
metadata:
  name: {{ include "wapgate.name" . }}-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "wapgate.labels" (list . "metrics") | nindent 4 }}
spec:
  # It has one IP family, or each replica would be scraped twice.
  clusterIP: None
  # A replica that has lost its database is the one to watch.
  publishNotReadyAddresses: true
  selector: {{- include "wapgate.selector" (list . "server") | nindent 4 }}
  ports:
    - {name: metrics, port: 9464, targetPort: metrics}
