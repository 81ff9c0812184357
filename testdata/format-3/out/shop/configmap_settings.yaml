apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/settings
    pregen.dev/trigger: Namespace/shop
data:
  team: retail
