apiVersion: v1
kind: ConfigMap
metadata:
  name: search
  namespace: shared
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/entry
    pregen.dev/trigger: Namespace/search
data:
  team: discovery
