apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: registry, namespace: shop}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  target: {name: pull}
