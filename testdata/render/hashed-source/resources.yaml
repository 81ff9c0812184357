{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: ca-5g8b2k7m9t, namespace: platform}}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata: {name: ca}
spec:
  rules:
  - name: copy
    match: {any: [{resources: {kinds: [Namespace]}}]}
    generate: {apiVersion: v1, kind: ConfigMap, name: ca, namespace: shop, clone: {namespace: platform, name: ca}}
