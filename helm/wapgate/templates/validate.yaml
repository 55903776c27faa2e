{{- /* Combinations that would install, and then fail in a pod. */ -}}
{{- if not (regexMatch "^[a-z][-a-z0-9]*$" (include "wapgate.name" .)) }}
{{- fail "a Service's name starts with a letter and has no dot: rename the release, or set fullnameOverride" }}
{{- end }}
{{- $hasTokens := include "wapgate.hasTokens" . }}
{{- with .Values }}
{{- if gt (int .autoscaling.minReplicas) (int .autoscaling.maxReplicas) }}
{{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas" }}
{{- end }}
{{- if not .database.existingSecret }}
{{- fail "set database.existingSecret to a Secret that holds the database's URL" }}
{{- end }}
{{- if not (or .allowInsecure (and .tls.existingSecret $hasTokens)) }}
{{- fail "set tls.existingSecret, and tokens.existingSecret or oidc.issuers; or allowInsecure, if the network protects the gate" }}
{{- end }}
{{- if and (or .tls.clientCaSecret .client.tlsSecret) (not .tls.existingSecret) }}
{{- fail "tls.clientCaSecret and client.tlsSecret need tls.existingSecret" }}
{{- end }}
{{- if and .contracts $hasTokens (not (or .client.tokenSecret .client.tokenAudience)) }}
{{- fail "to apply contracts, set client.tokenSecret to a Secret that holds an admin's token; or client.tokenAudience" }}
{{- end }}
{{- if and .client.tokenAudience (or .client.tokenSecret (not (and .oidc.issuers .client.serviceAccountName))) }}
{{- fail "client.tokenAudience takes the place of client.tokenSecret, and needs client.serviceAccountName and oidc.issuers" }}
{{- end }}
{{- range .initContainers }}
{{- if and .restartPolicy (semverCompare "<1.29.0-0" $.Capabilities.KubeVersion.Version) }}
{{- fail "an init container's restartPolicy needs Kubernetes 1.29; before that, use extraContainers" }}
{{- end }}
{{- end }}
{{- if and .contracts .tls.clientCaSecret (not .client.tlsSecret) }}
{{- fail "to apply contracts under mutual TLS, set client.tlsSecret" }}
{{- end }}
{{- if .console.enabled }}
{{- $signIn := .console.oidc }}
{{- if or $signIn.issuer $signIn.clientId $signIn.existingSecret }}
{{- if not (and $signIn.issuer $signIn.clientId .console.url) }}
{{- fail "to sign people in, set console.oidc.issuer, console.oidc.clientId and console.url" }}
{{- end }}
{{- $accepted := false }}
{{- range .oidc.issuers }}
{{- $audiences := kindIs "slice" .audience | ternary .audience (list .audience) | toStrings }}
{{- $accepted = or $accepted (and (eq .url $signIn.issuer) (has $signIn.clientId $audiences)) }}
{{- end }}
{{- if not $accepted }}
{{- fail "oidc.issuers needs an entry whose url is console.oidc.issuer, with console.oidc.clientId as an audience" }}
{{- end }}
{{- end }}
{{- if not (or .console.tlsSecret (and .console.allowHttp .console.url)) }}
{{- fail "set console.tlsSecret; or console.allowHttp and console.url, if an ingress has the TLS" }}
{{- end }}
{{- if not (or $hasTokens .console.allowAnonymous) }}
{{- fail "without tokens.existingSecret or oidc.issuers, whoever reaches the console is an admin: set one, or console.allowAnonymous" }}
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
