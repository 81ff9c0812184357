apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
data:
  address: {{ .Release.Name }}.{{ .Release.Namespace }}.svc
  kubernetes: {{ printf "%s.%s" .Capabilities.KubeVersion.Major .Capabilities.KubeVersion.Minor | quote }}
  argoCd: {{ .Capabilities.APIVersions.Has "argoproj.io/v1alpha1" | quote }}
