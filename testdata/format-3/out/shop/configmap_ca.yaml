apiVersion: v1
kind: ConfigMap
metadata:
  name: ca
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/ca
    pregen.dev/trigger: Namespace/shop
    pregen.dev/source: ConfigMap/platform/ca
data:
  a: b
