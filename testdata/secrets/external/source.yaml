apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: from-vault
  namespace: platform
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: registry}
  dataFrom:
  - extract: {key: registry}
