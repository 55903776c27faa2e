{{/* Short enough for the longest suffix, "-contracts". */}}
{{- define "wapgate.name" -}}
{{- $name := contains "wapgate" .Release.Name | ternary .Release.Name (printf "%s-wapgate" .Release.Name) -}}
{{- $name = .Values.fullnameOverride | default $name -}}
{{- if gt (len $name) 53 -}}
{{- printf "%s-%s" (trunc 44 $name) (sha256sum $name | trunc 8) -}}
{{- else -}}
{{- $name -}}
{{- end -}}
{{- end }}

{{/* Takes (list ROOT COMPONENT). */}}
{{- define "wapgate.selector" -}}
app.kubernetes.io/name: wapgate
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{/* Takes (list ROOT COMPONENT). */}}
{{- define "wapgate.labels" -}}
{{- $root := first . -}}
{{ include "wapgate.selector" . }}
app.kubernetes.io/version: {{ $root.Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ $root.Release.Service }}
helm.sh/chart: {{ printf "%s-%s" $root.Chart.Name $root.Chart.Version | replace "+" "_" }}
{{- end }}

{{- /* Takes (list ROOT COMPONENT LABELS). The chart's own labels win, so that selectors hold. */ -}}
{{- define "wapgate.podLabels" -}}
{{ merge (include "wapgate.labels" (initial .) | fromYaml) (last .) | toYaml }}
{{- end }}

{{- define "wapgate.address" -}}
{{ include "wapgate.name" . }}.{{ .Release.Namespace }}.svc:{{ .Values.service.port }}
{{- end }}

{{/* Not empty if callers need a token, of either kind. */}}
{{- define "wapgate.hasTokens" -}}
{{ if or .Values.tokens.existingSecret .Values.oidc.issuers }}true{{ end }}
{{- end }}

{{/* What the specs of the gate's and the console's Services share. Takes the Service's values. */}}
{{- define "wapgate.service" -}}
type: {{ .type }}
{{- with .ipFamilyPolicy }}
ipFamilyPolicy: {{ . }}
{{- end }}
{{- with .ipFamilies }}
ipFamilies: {{ toJson . }}
{{- end }}
{{- end }}
