apiVersion: v1
kind: ConfigMap
metadata:
  name: ca
  namespace: search
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/ca
    pregen.dev/trigger: Namespace/search
    pregen.dev/source: ConfigMap/platform/ca
data:
  a: b
