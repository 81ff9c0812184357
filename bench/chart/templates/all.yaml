{{- range .Values.tenants }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: isolate
  namespace: {{ .name }}
spec:
  podSelector: {}
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          team: {{ .team }}
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: budget
  namespace: {{ .name }}
spec:
  hard:
    pods: "{{ if eq .tier "gold" }}200{{ else }}50{{ end }}"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: deployer
  namespace: {{ .name }}
automountServiceAccountToken: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: viewers
  namespace: {{ .name }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: view
subjects:
- kind: Group
  name: {{ .team }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: about
  namespace: {{ .name }}
data:
  owner: {{ .team }}
  tier: {{ upper .tier }}
{{- end }}
