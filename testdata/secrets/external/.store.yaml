apiVersion: external-secrets.io/v1
kind: SecretStore
metadata: {name: vault, namespace: shop}
