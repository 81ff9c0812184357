apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
  namespace: shared
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/entry
    pregen.dev/trigger: Namespace/shop
data:
  team: retail
