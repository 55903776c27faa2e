{{- /* Combinations that would install, and then fail in a pod. */ -}}
{{- if not (regexMatch "^[a-z][-a-z0-9]*$" (include "wapgate.name" .)) }}
{{- fail "a Service's name starts with a letter and has no dot: rename the release, or set fullnameOverride" }}
{{- end }}
{{- with .Values }}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) }}
{{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas" }}
{{- end }}
{{- if not .database.existingSecret }}
{{- fail "set database.existingSecret to a Secret that holds the database's URL" }}
{{- end }}
{{- if not (or .allowInsecure (and .tls.existingSecret .tokens.existingSecret)) }}
{{- fail "set tls.existingSecret and tokens.existingSecret; or allowInsecure, if the network protects the gate" }}
{{- end }}
{{- if and (or .tls.clientCaSecret .client.tlsSecret) (not .tls.existingSecret) }}
{{- fail "tls.clientCaSecret and client.tlsSecret need tls.existingSecret" }}
{{- end }}
{{- if and .contracts .tokens.existingSecret (not .client.tokenSecret) }}
{{- fail "to apply contracts, set client.tokenSecret to a Secret that holds an admin's token" }}
{{- end }}
{{- if and .contracts .tls.clientCaSecret (not .client.tlsSecret) }}
{{- fail "to apply contracts under mutual TLS, set client.tlsSecret" }}
{{- end }}
{{- if .console.enabled }}
{{- if not (or .console.tlsSecret (and .console.allowHttp .console.url)) }}
{{- fail "set console.tlsSecret; or console.allowHttp and console.url, if an ingress has the TLS" }}
{{- end }}
{{- if not (or .tokens.existingSecret .console.allowAnonymous) }}
{{- fail "without tokens.existingSecret, whoever reaches the console is an admin: set that, or console.allowAnonymous" }}
{{- end }}
{{- if and .tls.clientCaSecret (not .client.tlsSecret) }}
{{- fail "to run the console under mutual TLS, set client.tlsSecret" }}
{{- end }}
{{- end }}
{{- if and .prometheusRule.enabled (not .serviceMonitor.enabled) }}
{{- fail "prometheusRule.enabled needs serviceMonitor.enabled, whose job the rules select" }}
{{- end }}
{{- if and .networkPolicy.enabled .serviceMonitor.enabled (not .networkPolicy.scrapers) }}
{{- fail "set networkPolicy.scrapers, or Prometheus cannot reach the metrics" }}
{{- end }}
{{- end }}
