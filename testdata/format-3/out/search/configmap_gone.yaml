apiVersion: v1
kind: ConfigMap
metadata:
  name: gone
  namespace: search
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/gone
    pregen.dev/trigger: Namespace/search
    pregen.dev/orphaned: "true"
data:
  team: discovery
