apiVersion: v1
kind: ConfigMap
metadata:
  name: sizes
  namespace: platform
data: {gold: large, tin: small}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: shop
  namespace: platform
data: {extra: cdn}
---
apiVersion: kyverno.io/v2
kind: GlobalContextEntry
metadata:
  name: maps
spec:
  kubernetesResource: {version: v1, resource: configmaps, namespace: platform}
  projections:
  - {name: names, jmesPath: "[].metadata.name"}
