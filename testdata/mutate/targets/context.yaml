{apiVersion: v1, kind: Secret, metadata: {name: pull, namespace: platform}, data: {token: bm90LWEtcmVhbC10b2tlbg==}}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata: {name: vault, namespace: platform}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  dataFrom: [{extract: {key: shared}}]
