apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
  namespace: shop
  labels:
    pregen.dev/synchronize: "false"
    app.kubernetes.io/managed-by: pregen
  annotations:
    kustomize.toolkit.fluxcd.io/prune: disabled
    kustomize.toolkit.fluxcd.io/ssa: IfNotPresent
    pregen.dev/rule: baseline/settings
    pregen.dev/trigger: Namespace/shop
    pregen.dev/set: tenants
data:
  team: retail
