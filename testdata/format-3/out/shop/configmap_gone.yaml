apiVersion: v1
kind: ConfigMap
metadata:
  name: gone
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/gone
    pregen.dev/trigger: Namespace/shop
    pregen.dev/orphaned: "true"
data:
  team: retail
