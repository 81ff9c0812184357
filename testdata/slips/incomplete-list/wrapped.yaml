apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: db, namespace: platform}
