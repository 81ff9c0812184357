apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {team: retail, tier: gold}
  annotations:
    note: |
      Two
      lines
---
{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "platform"}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: tiers, namespace: platform}
data: {gold: "16"}
---
apiVersion: external-secrets.io/v1
kind: ExternalSecret
metadata:
  name: registry
  namespace: platform
  labels: {shared: "true"}
spec:
  secretStoreRef: {kind: ClusterSecretStore, name: vault}
  dataFrom: [{extract: {key: registry}}]
