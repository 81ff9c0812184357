apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  labels:
    pregen.dev/synchronize: "false"
    app.kubernetes.io/managed-by: pregen
  annotations:
    cli-utils.sigs.k8s.io/on-remove: keep
    pregen.dev/rule: settings/settings
    pregen.dev/trigger: Namespace/shop
data:
  team: retail
