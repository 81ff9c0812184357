apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: registry
  namespace: shop
  labels:
    app.kubernetes.io/managed-by: pregen
  annotations:
    pregen.dev/rule: baseline/pull-secret
    pregen.dev/trigger: Namespace/shop
    pregen.dev/source: Secret/platform/registry
    pregen.dev/set: tenants
spec:
  secretStoreRef:
    kind: ClusterSecretStore
    name: vault
  dataFrom:
  - extract:
      key: registry
