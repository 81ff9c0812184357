{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: platform}, stringData: {password: {hunter: two}}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: db}
spec:
  rules:
  - name: copy
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: Secret, name: db, namespace: shop, synchronize: true, clone: {namespace: platform, name: db}}
